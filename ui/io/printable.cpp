#include "printable.h"

namespace faro::ui {

QString printable(QString text, QStringView allowed)
{
    for (QChar& character : text) {
        if ((character.category() == QChar::Other_Control && !allowed.contains(character))
            || character.isNonCharacter())
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace faro::ui
