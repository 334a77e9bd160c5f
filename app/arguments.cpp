#include "arguments.h"

#include <faro/number_text.h>

namespace faro::app {
namespace {

/// Qt would take "-4" for a flag. This goes before it, to pass it on as an operand.
constexpr QChar shield = u'\uFFFF';

QString unshielded(QString word)
{
    return word.startsWith(shield) ? word.remove(0, 1) : word;
}

} // namespace

Arguments::Arguments(const QList<QCommandLineOption>& options, const QStringList& words)
{
    m_parser.addOptions(options);
    m_parser.addOption({{"help", "h"}, {}});
    QStringList shielded{"faro"};
    bool isValue = false;
    for (const QString& word : words) {
        const bool negative = word.size() > 1 && word[0] == '-' && word[1].isDigit();
        shielded << (negative && !isValue ? shield + word : word);
        isValue = !isValue && std::ranges::any_of(options, [&](const QCommandLineOption& option) {
            return !option.valueName().isEmpty() && word == "--" + option.names().front();
        });
    }
    const bool parsed = m_parser.parse(shielded);
    if (asksForHelp())
        return; // Whoever asks for help gets it, whatever else is wrong.
    if (!parsed)
        throw InputError(message("%1 Try --help.", m_parser.errorText().toStdString()));
    for (const QCommandLineOption& option : options) {
        m_flags << option.names();
        const bool mayRepeat = option.valueName().isEmpty() || option.names().contains("column");
        if (!mayRepeat && m_parser.values(option).size() > 1)
            throw InputError(message("--%1 is given twice.", option.names().front().toStdString()));
    }
}

bool Arguments::has(const QString& flag) const
{
    return m_parser.optionNames().contains(flag);
}

std::vector<std::string> Arguments::operands(qsizetype least, qsizetype most) const
{
    const QStringList words = m_parser.positionalArguments();
    if (words.size() < least)
        throw InputError(message("An argument is missing. Try --help."));
    if (words.size() > most)
        throw InputError(message("“%1” is not expected here. Try --help.",
                                 unshielded(words[most]).toStdString()));
    std::vector<std::string> result;
    for (const QString& word : words)
        result.push_back(unshielded(word).toStdString());
    return result;
}

std::uint64_t Arguments::number(const QString& flag, std::uint64_t least, std::uint64_t most) const
{
    return value(flag, [=](std::string_view text) { return parseNumber(text, least, most); });
}

std::size_t Arguments::choice(const QString& flag, const QStringList& choices) const
{
    return value(flag, [&](const std::string& text) {
        const qsizetype index = choices.indexOf(QString::fromStdString(text).toLower());
        if (index < 0)
            throw InputError(
                message("“%1” is not one of %2.", text, choices.join(", ").toStdString()));
        return static_cast<std::size_t>(index);
    });
}

} // namespace faro::app
