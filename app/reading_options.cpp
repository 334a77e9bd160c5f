#include "reading_options.h"

#include "files.h"

#include <faro/number_text.h>

#include <QRegularExpression>

namespace faro::app {
namespace {

ui::LineRange parseLines(std::string_view text)
{
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos)
        throw InputError(message("%1 is not a range of lines, such as 2..30.", quote(text)));
    const auto first = static_cast<std::size_t>(parseNumber(text.substr(0, dots), 1, INT_MAX));
    return {first, static_cast<std::size_t>(parseNumber(text.substr(dots + 2), first, INT_MAX))};
}

std::string flagFor(ui::LineRange lines)
{
    return "--lines " + std::to_string(lines.first) + ".." + std::to_string(lines.last);
}

Message adviceOn(const ui::Question& question)
{
    if (const auto* lines = dynamic_cast<const ui::LinesQuestion*>(&question))
        return message("Give %1 to leave it out, or %2 to keep every row.", flagFor(lines->likely),
                       flagFor(lines->all));
    if (question.topic() == ui::Question::Topic::encoding)
        return message("Save it as UTF-8, or name its encoding with --encoding, as in --encoding "
                       "windows-1252.");
    if (question.topic() == ui::Question::Topic::header)
        return message("Give --header to leave it out, or --no-header to keep it.");
    return message("Choose with --column.");
}

} // namespace

QCommandLineOption linesOption()
{
    return {"lines",
            "Reads only the lines from A to B. A header above them still names the columns.",
            "A..B"};
}

QCommandLineOption encodingOption()
{
    return {"encoding",
            "The file’s encoding, such as windows-1252, Shift_JIS or system, if it is not UTF-8.",
            "NAME"};
}

QList<QCommandLineOption> listOptions()
{
    return {{"labels", "Treats every item of the list as plain text."},
            {"column",
             "The header or number of the column that holds the list. Give two, as in rank,suit, "
             "or “all” for every cell. In JSON it can be the key of an array.",
             "NAME"},
            {"header", "The first row is a header or a title."},
            {"no-header", "The first row is an item of the list."},
            linesOption(),
            encodingOption()};
}

ui::Choices readChoices(const Arguments& arguments)
{
    if (arguments.has("header") && arguments.has("no-header"))
        throw InputError(message("Give only one of --header and --no-header."));
    ui::Choices choices{.asLabels = arguments.has("labels")};
    if (arguments.has("encoding"))
        choices.encoding = QString::fromStdString(arguments.text("encoding"));
    if (arguments.has("header") || arguments.has("no-header"))
        choices.hasHeader = arguments.has("header");
    if (arguments.has("lines"))
        choices.lines = arguments.value("lines", parseLines);
    if (arguments.has("header") && choices.lines && choices.lines->first == 1)
        throw InputError(
            message("With --header, line 1 is no item. Begin --lines below the header."));
    // A comma with a space after it is a part of a header, as in "Last, first".
    static const QRegularExpression separator(",(?! )");
    for (const QString& names : arguments.all("column"))
        choices.columns << names.split(separator);
    return choices;
}

ui::Source readSource(const std::string& path, const Console& console)
{
    const QString name = QString::fromStdString(path);
    return {path == "-" ? ui::readAll(console.in, "standard input") : ui::readFileOrPipe(name),
            name};
}

InputError refusalFor(const ui::Question& question)
{
    return InputError(message("%1 %2", question.wholeMessage(), adviceOn(question)));
}

} // namespace faro::app
