#include "command_line.h"

#include "commands/command.h"
#include "files.h"

#include <faro/move.h>

#include <QDir>
#include <QFileInfo>

#include <new>
#include <ostream>
#include <utility>

namespace faro::app {
namespace {

std::vector<Command> allCommands()
{
    return {countCommand(), tableCommand(),  shuffleCommand(),   whereCommand(), cyclesCommand(),
            sizesCommand(), groupCommand(),  placeCommand(),     routeCommand(), slipCommand(),
            biasCommand(),  exportCommand(), bingoCardsCommand()};
}

std::optional<Command> commandNamed(const QString& name)
{
    const std::vector<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

/// Returns a term and its meaning in two columns, wrapped to fit a terminal of 80.
QString helpLine(const QString& term, const QString& meaning, qsizetype termWidth = 16)
{
    constexpr qsizetype terminalWidth = 80;
    QString lines;
    QString line = "  " + term.leftJustified(termWidth);
    for (const QString& word : meaning.split(' ')) {
        if (line.size() + 1 + word.size() > terminalWidth)
            lines += std::exchange(line, QString(termWidth + 2, ' ')) + '\n';
        line += ' ' + word;
    }
    return lines + line + '\n';
}

constexpr qsizetype moveWidth = 24;

QString moveLine(const Move& move)
{
    return helpLine(
        QString::fromStdString(usageOf(move)),
        QString::fromStdString(move.title().text() + ": " + move.summary().text() + '.'),
        moveWidth);
}

QString programHelp()
{
    QString help = "Faro shows how shuffles work.\n\n"
                   "Usage: faro [FILE]    Opens the window, with a .faro file or a list of cards.\n"
                   "       faro COMMAND …\n\nCommands:\n";
    for (const Command& command : allCommands())
        help += helpLine(command.name, command.summary, 12);
    std::optional<MoveGroup> group;
    for (const Move& move : Move::catalogue()) {
        if (std::exchange(group, move.group()) != move.group())
            help +=
                QString::fromStdString('\n' + titleOf(move.group()).text() + ", for --routine:\n");
        help += moveLine(move);
    }
    help += "\nAny other order, for --routine:\n"
            + helpLine("permute 3 1 2", "The top cards take this order.", moveWidth)
            + helpLine("permute (1 2 3)", "Each card goes to the next position in its cycle.",
                       moveWidth);
    help += "\nBefore a move, or before several in brackets:\n"
            + helpLine("inverse", "Undoes them.", moveWidth)
            + helpLine("top K", "Uses only the top K cards.", moveWidth);
    help += "\nOptions:\n"
            + helpLine("--help", "Shows this help. After a command, it shows that command’s.")
            + helpLine("--version", "Shows the version.")
            + helpLine("-style NAME", "Sets the window’s style. Qt’s other options work too.");
    return help + "\nExamples:\n  faro count 52\n  faro shuffle --size 8 --times 3 --trace\n";
}

QString helpOf(const Command& command)
{
    QString help = QString("Usage: faro %1 %2 [OPTIONS]\n%3\n")
                       .arg(command.name, command.operands, command.summary);
    if (command.operands.contains("DECK"))
        help += "DECK is one of --size, --stack, --cards and --file.\n";
    if (command.options.empty())
        help.remove(" [OPTIONS]");
    else
        help += "\nOptions:\n";
    for (const QCommandLineOption& option : command.options) {
        const QString fallback = option.defaultValues().value(0);
        help += helpLine("--" + option.names().front() + ' ' + option.valueName(),
                         option.description()
                             + (fallback.isEmpty() ? "" : " Default: " + fallback + '.'));
    }
    return help + "\nExamples:\n  " + command.examples.join("\n  ") + '\n';
}

ExitStatus dispatch(QStringList words, const Console& console)
{
    const QString name = words.takeFirst();
    const auto command = commandNamed(name);
    if (name == "--version" || name == "-v") {
        console.out << "faro " FARO_VERSION "\n";
    } else if (name == "--help" || name == "-h" || name == "help") {
        const auto topic = commandNamed(words.value(0));
        console.out << (topic ? helpOf(*topic) : programHelp()).toStdString();
    } else if (!command) {
        throw InputError(
            message("“%1” is not a command or a file. Try “faro --help”.", name.toStdString()));
    } else if (const Arguments arguments(command->options, words); arguments.asksForHelp()) {
        console.out << helpOf(*command).toStdString();
    } else {
        return command->run(arguments, console);
    }
    return ExitStatus::success;
}

} // namespace

std::optional<WindowRequest> windowRequest(const QStringList& words)
{
    // Those that QApplication reads. It cannot be asked, since making one needs a display.
    const QStringList qtFlags{"reverse", "widgetcount"};
    const QStringList qtOptions{"display",         "geometry",           "icon",          "name",
                                "platform",        "platformpluginpath", "platformtheme", "plugin",
                                "qwindowgeometry", "qwindowicon",        "qwindowtitle",  "session",
                                "style",           "stylesheet",         "title",         "visual"};
    WindowRequest request;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString& word = words[i];
        if (word.startsWith('-')) {
            const QString name = word.mid(word.startsWith("--") ? 2 : 1).section('=', 0, 0);
            request.hasStyle = request.hasStyle || name == "style";
            i += qtOptions.contains(name) && !word.contains('=') ? 1 : 0;
            if (i == words.size() || !(qtOptions + qtFlags).contains(name))
                return {};
            continue;
        }
        const bool likeAFile = word.contains('.') || word.contains('/')
                               || word.contains(QDir::separator()) || QFileInfo(word).isFile();
        if (!likeAFile || commandNamed(word) || !request.path.isEmpty())
            return {};
        request.path = word;
    }
    return request;
}

ExitStatus runCommand(const QStringList& words, const Console& console)
{
    try {
        const ExitStatus status = dispatch(words, console);
        if (!console.out.flush())
            throw ui::FileError(message("Cannot write to standard output."));
        return status;
    } catch (const InputError& error) {
        console.note(message("%1", error.what()));
        return ExitStatus::badInput;
    } catch (const ui::FileError& error) {
        console.note(error.reason());
        return ExitStatus::unavailable;
    } catch (const std::bad_alloc&) {
        console.note(message("There is not enough memory."));
        return ExitStatus::unavailable;
    }
}

} // namespace faro::app
