#include "dialogs/my_decks_dialog.h"

#include "common/choice_box.h"
#include "dialogs/cards_dialog.h"
#include "display_text.h"
#include "work.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace faro::ui {
namespace {

/// The whole of the list on the stage, if it is in no place but the document.
std::optional<Deck> listOfDocument(const Session& session)
{
    const Deck deck = session.plan().wholeList.value_or(session.plan().deck);
    return holdsWork({deck}, *session.myDecks().all()) ? std::optional(deck) : std::nullopt;
}

class MyDecksDialog : public ListDialog {
public:
    MyDecksDialog(QWidget* parent, Session& session)
        : ListDialog(parent, Tr::tr("My Decks"),
                     Tr::tr("Change a deck’s cards or its name, or delete it."),
                     Tr::tr("Save and Use"), [this](const Deck& deck) { save(deck); }),
          m_session(session), m_setDeck(deckSetter(session.document())),
          m_box(new ChoiceBox(Tr::tr("Deck"))), m_name(new QLineEdit),
          m_delete(new QPushButton(Tr::tr("De&lete…")))
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_delete->setAutoDefault(false);
        auto* chooser = new QWidget;
        auto* row = new QHBoxLayout(chooser);
        row->setContentsMargins({});
        row->addWidget(m_box, 1);
        row->addWidget(m_delete);
        addFirstRow(chooser);
        addRow(Tr::tr("&Name"), m_name);
        m_name->setPlaceholderText(Tr::tr("Give it a name to keep it in My decks"));

        connect(m_box, &QComboBox::activated, this, &MyDecksDialog::showChosen);
        connect(m_delete, &QPushButton::clicked, this, &MyDecksDialog::askToDelete);
        // Going to another deck would drop what has been typed for this one.
        const auto lockChoice = [this] {
            m_box->setEnabled(!isEdited() && !m_name->isModified());
            m_box->setToolTip(m_box->isEnabled() ? QString()
                                                 : Tr::tr("Save or cancel your changes first."));
        };
        connect(this, &ListDialog::listChanged, this, lockChoice);
        connect(m_name, &QLineEdit::textEdited, this, lockChoice);
        fill();
    }

private:
    const NamedDeck& chosen() const
    {
        return m_decks[static_cast<std::size_t>(m_box->currentIndex())];
    }

    void fill()
    {
        m_decks = *m_session.myDecks().all();
        if (const std::optional<Deck> list = listOfDocument(m_session))
            m_decks.push_back({{}, *list});
        m_box->clear();
        for (const NamedDeck& named : m_decks) {
            m_box->addItem(
                named.name.empty()
                    ? Tr::tr("The list on the stage, which is not kept")
                    : Tr::tr("%1 (%2 card(s))", nullptr, pluralOf(named.deck.size()))
                          .arg(QString::fromStdString(named.name), numberText(named.deck.size())));
            if (named.deck == m_session.plan().wholeList.value_or(m_session.plan().deck))
                m_box->setCurrentIndex(m_box->count() - 1);
        }
        if (m_decks.empty())
            reject();
        else
            showChosen();
    }

    void showChosen()
    {
        m_name->setText(QString::fromStdString(chosen().name));
        m_delete->setEnabled(!chosen().name.empty());
        setList(chosen().deck);
        moveCursorToEnd();
    }

    void save(const Deck& deck)
    {
        const std::string name = m_name->text().simplified().toStdString();
        const bool isKept = !name.empty() || !chosen().name.empty();
        if (isKept)
            m_session.myDecks().checkName(name, chosen().name);
        m_setDeck(deck);
        if (isKept)
            m_session.myDecks().keep({name, deck}, chosen().name);
    }

    void askToDelete()
    {
        const auto remove = [this] {
            if (attempt(this, Tr::tr("The deck was not deleted."),
                        [this] { m_session.myDecks().remove(chosen().name); }))
                fill();
        };
        ask(this, Tr::tr("Delete “%1” from My decks?").arg(QString::fromStdString(chosen().name)),
            Tr::tr("This cannot be undone."),
            {{Tr::tr("Cancel"), QMessageBox::RejectRole},
             {Tr::tr("&Delete"), QMessageBox::DestructiveRole, remove}});
    }

    Session& m_session;
    std::function<void(const Deck&)> m_setDeck;
    std::vector<NamedDeck> m_decks; ///< The document's own list has no name.
    ChoiceBox* m_box;
    QLineEdit* m_name;
    QPushButton* m_delete;
};

} // namespace

bool hasDecksToEdit(const Session& session)
{
    return !session.myDecks().all()->empty() || listOfDocument(session);
}

void openMyDecksDialog(QWidget* parent, Session& session)
{
    (new MyDecksDialog(parent, session))->open();
}

} // namespace faro::ui
