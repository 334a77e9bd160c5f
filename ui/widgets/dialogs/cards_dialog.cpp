#include "dialogs/cards_dialog.h"

#include "common/choice_box.h"
#include "display_text.h"

#include <QHBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace faro::ui {
namespace {

/// `revised` gives the list, if any, that the dialog's is a new version of.
ListDialog& makeCardsDialog(QWidget* parent, Document& document,
                            const std::function<std::optional<Deck>()>& revised)
{
    return *new ListDialog(
        parent, Tr::tr("My List"),
        Tr::tr("Type or paste playing cards, numbers or names, top card first."),
        Tr::tr("Use These Cards"), [&document, revised, warned = false](const Deck& deck) mutable {
            const QString what = Tr::tr("Change Cards");
            Plan plan = document.withDeck(deck);
            try {
                document.edit(plan, what, revised());
            } catch (const InputError& error) {
                // The list must not have to be typed again for the routine's sake.
                if (!std::exchange(warned, true))
                    throw InputError(
                        message("%1 Click again to use these cards with a plain out-shuffle.",
                                translated(error).toStdString()));
                plan.routine = {};
                document.edit(plan, what, revised());
            }
        });
}

/// The unsaved lists, and the cards on the stage if they have names. An open file's come first.
std::vector<Deck> listsToOffer(const Document& document)
{
    std::vector<Deck> lists = document.unsavedLists();
    const Deck& deck = document.plan().deck;
    if (!deck.isNumbered() && std::ranges::count(lists, deck) == 0)
        lists.insert(document.origin().path.isEmpty() ? lists.end() : lists.begin(), deck);
    return lists;
}

QString listName(const Deck& list, bool onStage)
{
    QStringList first;
    for (Card card = 0; card < std::min<DeckSize>(list.size(), 4); ++card)
        first << cardText(list, card).left(12);
    return (onStage ? Tr::tr("On the stage, %1 cards: %2") : Tr::tr("Unsaved, %1 cards: %2"))
        .arg(numberText(list.size()), first.join(", ") + (list.size() > 4 ? "…" : ""));
}

/// Chooses which list the dialog shows, and forgets those that are no longer wanted.
class ListChooser : public QWidget {
public:
    explicit ListChooser(Document& document)
        : m_document(document), m_box(new ChoiceBox(Tr::tr("Kept lists"))),
          m_forget(new QPushButton(Tr::tr("&Forget")))
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_forget->setAutoDefault(false);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(m_box, 1);
        row->addWidget(m_forget);
        connect(m_box, &QComboBox::activated, this, &ListChooser::showChosen);
        connect(m_forget, &QPushButton::clicked, this, [this] {
            m_document.forgetList(*chosen());
            fill();
        });
    }

    void joinDialog(ListDialog& dialog)
    {
        m_dialog = &dialog;
        dialog.addFirstRow(this);
        fill();
    }

    std::optional<Deck> chosen() const
    {
        const int index = m_box->currentIndex();
        return index < 0 ? std::nullopt : std::optional(m_lists[static_cast<std::size_t>(index)]);
    }

private:
    void fill()
    {
        m_lists = listsToOffer(m_document);
        m_box->clear();
        for (const Deck& list : m_lists)
            m_box->addItem(listName(list, list == m_document.plan().deck));
        setVisible(std::ranges::any_of(
            m_lists, [this](const Deck& list) { return list != m_document.plan().deck; }));
        showChosen();
    }

    void showChosen()
    {
        const std::optional<Deck> list = chosen();
        m_forget->setEnabled(list && *list != m_document.plan().deck);
        if (list)
            m_dialog->setList(*list);
        else
            m_dialog->setList(ListText{});
    }

    Document& m_document;
    ListDialog* m_dialog = nullptr;
    std::vector<Deck> m_lists;
    ChoiceBox* m_box;
    QPushButton* m_forget;
};

} // namespace

ListDialog& openCardsDialog(QWidget* parent, Document& document)
{
    ListDialog& dialog = makeCardsDialog(parent, document, [] { return std::nullopt; });
    dialog.open();
    return dialog;
}

void openMyListDialog(QWidget* parent, Document& document)
{
    auto* chooser = new ListChooser(document);
    ListDialog& dialog = makeCardsDialog(parent, document, [chooser] { return chooser->chosen(); });
    chooser->joinDialog(dialog);
    dialog.open();
}

} // namespace faro::ui
