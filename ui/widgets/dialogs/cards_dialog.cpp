#include "dialogs/cards_dialog.h"

#include "display_text.h"
#include "work.h"

#include <QFileInfo>
#include <QLineEdit>

#include <algorithm>
#include <memory>
#include <utility>

namespace faro::ui {

std::function<void(const Deck&)> deckSetter(Document& document)
{
    return [&document, hasWarned = std::make_shared<bool>()](const Deck& deck) {
        Plan plan = document.withDeck(deck);
        try {
            checkForWindow(plan);
        } catch (const InputError& error) {
            // The list must not have to be typed again for the routine's sake.
            if (!std::exchange(*hasWarned, true))
                throw InputError(
                    message("%1 Click again to use these cards with a plain out-shuffle.",
                            error.wholeMessage()));
            plan.steps.reset();
        }
        document.edit(plan, Tr::tr("Change Cards"));
    };
}

void openNewDeckDialog(QWidget* parent, Session& session, const QString& text)
{
    MyDecks& decks = session.myDecks();
    auto* field = new QLineEdit(QString::fromStdString(decks.unusedName()));
    const auto use = [parent, field, &decks,
                      setDeck = deckSetter(session.document())](const Deck& deck) {
        const std::string name =
            field->isModified() ? field->text().simplified().toStdString() : decks.unusedName();
        decks.checkName(name);
        setDeck(deck);
        if (holdsWork({deck}, *decks.all()) || field->isModified())
            attempt(parent,
                    Tr::tr("The cards are on the stage, but could not be kept in My decks."),
                    [&] { decks.keep({name, deck}); });
    };
    auto* dialog =
        new ListDialog(parent, Tr::tr("New Deck"),
                       Tr::tr("Type or paste playing cards, numbers or names, top card first. "
                              "The deck is kept, and is listed under Cards."),
                       Tr::tr("Use These Cards"), use);
    dialog->addRow(Tr::tr("&Name"), field);
    dialog->setList(Source{text});
    dialog->open();
}

void openFileListDialog(QWidget* parent, Session& session, const Source& source)
{
    auto* dialog = new ListDialog(parent, Tr::tr("Open a List"),
                                  Tr::tr("Check how “%1” is read. The file itself does not change.")
                                      .arg(QFileInfo(source.fileName).fileName()),
                                  Tr::tr("Use These Cards"), deckSetter(session.document()));
    dialog->setList(source);
    dialog->open();
}

} // namespace faro::ui
