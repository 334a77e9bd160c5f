#pragma once

#include "arguments.h"
#include "source.h"

// The flags that answer a reader's questions.
namespace faro::app {

QCommandLineOption encodingOption();

/// --labels, --column, --header, --no-header and --encoding.
QList<QCommandLineOption> listOptions();

/// From those of the flags that the command has.
ui::Choices readChoices(const Arguments& arguments);

/// The contents of a file, or of standard input for "-".
ui::Source readSource(const std::string& path, const Console& console);

/// The refusal that stands for a question: its cause, and the flag that answers it.
InputError refusalFor(const ui::Question& question);

/// Runs `read`, and refuses if it asks a question.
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
