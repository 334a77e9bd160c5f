#pragma once

#include "common/form_dialog.h"
#include "job.h"
#include "list.h"
#include "plan.h"
#include "source.h"
#include "table_preview.h"

#include <faro/recognition.h>
#include <faro/route.h>

class QCheckBox;
class QPlainTextEdit;

namespace faro::ui {

class ReadingChoices;

/// A dialog for entering a list of cards. It shows how the list is interpreted while the user
/// types.
class ListDialog : public FormDialog {
    Q_OBJECT

public:
    /// `use` is called with the deck when the user accepts the dialog. It may throw InputError.
    ListDialog(QWidget* parent, const QString& title, const QString& introduction,
               const QString& action, std::function<void(const Deck&)> use);

    /// Reads the list as the order in which the plan's routine should end, and gives the order to
    /// start from. A list with `?` for a card is an order of the plan's own deck.
    void readAsEndOf(const Plan& plan) { m_endOf = plan; }
    /// Reads the list as an order of this deck's cards, which may stop short and may have `?` for a
    /// card. It is reported by listChanged, and the preview is one line.
    void readAsOrderOf(const Deck& deck);

    /// Sets the user's own stacks. As with the built-in stacks, the name of one can be typed in
    /// place of a list.
    void setOwnStacks(std::shared_ptr<const std::vector<NamedDeck>> own)
    {
        m_ownStacks = std::move(own);
    }

    void setList(Source source, bool asLabels = false);

    /// Sets the list to text that reads back as the same deck.
    void setList(const Deck& deck);

    /// Moves the cursor to the end, so that typing adds to the list. Otherwise typing replaces the
    /// list, because setList selects it.
    void moveCursorToEnd();

    /// Returns true if the user has changed the text since it was last set.
    bool isEdited() const;

    /// Accepts the dialog once the list has been read, which may be after this call returns.
    void accept() override;

Q_SIGNALS:
    /// Emitted when the list changes, and again when it has been read. `order` is null unless the
    /// list has been read successfully, as readAsOrderOf asks.
    void listChanged(const faro::Target* order);
    /// Emitted when the list has been read. `places` is empty unless a set-up names just a few
    /// cards.
    void cardsNamed(const std::vector<faro::Position>& places);

private:
    struct Outcome {
        List list;
        Deck deck;
        Deck result;
        std::optional<Target> order{};
        std::vector<Position> named{}; ///< As cardsNamed gives them.
    };

    void showText();
    void read();
    void showOutcome(Outcome outcome);
    void offerLines(std::size_t firstLine, std::optional<Question::Topic> asked = {});
    void showFailure(const std::exception_ptr& error);

    QPlainTextEdit* m_editor;
    QCheckBox* m_asLabels;
    Notice* m_preview;
    ReadingChoices* m_choices;
    Source m_source; ///< The whole list. The editor shows only the start of a long one.

    std::optional<Plan> m_endOf;
    std::optional<Deck> m_orderOf;
    std::shared_ptr<const std::vector<NamedDeck>> m_ownStacks =
        std::make_shared<const std::vector<NamedDeck>>();
    std::optional<Deck> m_result;
    std::optional<TablePreview> m_table;
    QString m_text; ///< The whole list, decoded.
    bool m_accepting = false;
    Job m_job;
};

} // namespace faro::ui
