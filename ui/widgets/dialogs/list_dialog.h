#pragma once

#include "common/form_dialog.h"
#include "job.h"
#include "list.h"
#include "source.h"
#include "table_preview.h"

#include <faro/recognition.h>

class QCheckBox;
class QPlainTextEdit;

namespace faro::ui {

class ReadingChoices;

/// Takes a list of cards, and shows how it is read as it is typed.
class ListDialog : public FormDialog {
    Q_OBJECT

public:
    /// Makes the deck to use from the one that was read. It runs on a worker, and may throw.
    using Convert = std::function<Deck(const Deck&, const std::stop_token&)>;

    /// `use` may throw InputError.
    ListDialog(QWidget* parent, const QString& title, const QString& introduction,
               const QString& action, std::function<void(const Deck&)> use);

    /// The preview shows its result too, after `caption`.
    void setConversion(const QString& caption, Convert convert);

    /// The preview then says only how the list was read, which leaves room for other rows.
    void shortenPreview();

    /// Their names can be typed in place of a list, as those of the built-in stacks can.
    void setOwnStacks(std::shared_ptr<const std::vector<NamedDeck>> own)
    {
        m_ownStacks = std::move(own);
    }

    void setList(Source source, bool asLabels = false);

    /// As text that reads back to the same deck.
    void setList(const Deck& deck);

    /// A list that has been set is selected, so that typing replaces it. After this, typing adds to
    /// it.
    void moveCursorToEnd();

    /// Whether the user has changed the text since it was last set.
    bool isEdited() const;

    /// Waits, if need be, for the reading to finish.
    void accept() override;

Q_SIGNALS:
    /// The list has changed. Its deck is null until it has been read, and if it cannot be.
    void deckChanged(const faro::Deck* deck);

private:
    struct Outcome {
        List list;
        Deck deck;
        Deck result;
    };

    void showText();
    void read();
    void showOutcome(Outcome outcome);
    void showFailure(const std::exception_ptr& error);

    QPlainTextEdit* m_editor;
    QCheckBox* m_asLabels;
    Notice* m_preview;
    ReadingChoices* m_choices;
    Source m_source; ///< A long one is not put in the editor whole.

    QString m_resultCaption;
    Convert m_convert;
    std::shared_ptr<const std::vector<NamedDeck>> m_ownStacks =
        std::make_shared<const std::vector<NamedDeck>>();
    std::optional<Deck> m_result;
    std::optional<TablePreview> m_table;
    bool m_accepting = false;
    bool m_listsCards = true;
    Job m_job;
};

} // namespace faro::ui
