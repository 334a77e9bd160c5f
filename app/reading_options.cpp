#include "reading_options.h"

#include "files.h"

namespace faro::app {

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
    choices.columns = arguments.all("column");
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
    const char* advice = "Choose with --column.";
    if (question.topic() == ui::Question::Topic::encoding)
        advice = "Save it as UTF-8, or name its encoding with --encoding, as in --encoding "
                 "windows-1252.";
    else if (question.topic() == ui::Question::Topic::header)
        advice = "Give --header to leave it out, or --no-header to keep it.";
    return InputError(message("%1 %2", question.wholeMessage(), advice));
}

} // namespace faro::app
