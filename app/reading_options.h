#pragma once

#include "arguments.h"
#include "source.h"

// The flags that answer a ui::Question, which is thrown when a list or a table is ambiguous.
namespace faro::app {

QCommandLineOption encodingOption();
QCommandLineOption linesOption();

/// Returns the flags --labels, --column, --header, --no-header, --lines and --encoding.
QList<QCommandLineOption> listOptions();

/// Returns the choices made with whichever of these flags the command accepts.
ui::Choices readChoices(const Arguments& arguments);

/// Returns the contents of a file, or of standard input if `path` is "-".
ui::Source readSource(const std::string& path, const Console& console);

/// Returns the error to report in place of a question. It gives the cause, and the flag that
/// answers the question.
InputError refusalFor(const ui::Question& question);

/// Returns the result of `read`. If that throws a Question, throws the InputError from refusalFor
/// instead.
template <class Read>
auto withoutAsking(const Read& read)
{
    try {
        return read();
    } catch (const ui::Question& question) {
        throw refusalFor(question);
    }
}

} // namespace faro::app
