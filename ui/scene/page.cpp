#include "page.h"

#include <faro/message.h>

#include <QList>

#include <utility>

namespace faro::ui {

QString checkedSentence(const QString& text)
{
    QString sentence = text.simplified();
    if (std::cmp_greater(sentence.toUcs4().size(), longestSentence))
        throw InputError(
            message("The sentence is too long: the limit is %1 character(s).", longestSentence));
    return sentence;
}

} // namespace faro::ui
