#include "player_cards_dialog.h"

#include "bingo_printout.h"
#include "common/choice_box.h"
#include "common/file_dialogs.h"
#include "common/form_dialog.h"
#include "common/print_preview.h"
#include "display_text.h"
#include "files.h"

#include <faro/number_text.h>

#include <QLineEdit>

#include <algorithm>
#include <vector>

namespace faro::ui {
namespace {

using Done = std::function<void(const CardSet&, const QString&)>;

/// Two to a page fill the most pages that are printed.
constexpr std::uint32_t mostPrintedCards = 2 * mostPages;

/// Some cards of a set.
struct Batch {
    CardSet set; ///< Its count is the highest card, once these are made.
    std::uint32_t first = 1;
    std::uint32_t count = 0;

    Printout printout() const { return bingoCardsPrintout(set.balls, set.seed, first, count); }
};

class PlayerCardsDialog : public FormDialog {
public:
    PlayerCardsDialog(QWidget* parent, const CardsWanted& wanted, const Done& done)
        : FormDialog(parent, Tr::tr("Player Cards"),
                     Tr::tr("Each card is numbered, so that Faro can check a win."),
                     Tr::tr("Print…")),
          m_wanted(wanted), m_balls(new ChoiceBox({})), m_set(new ChoiceBox({}))
    {
        m_count = addField(Tr::tr("&How many"), "6");
        m_balls->addItem(Tr::tr("75, with letters"), 75);
        m_balls->addItem(Tr::tr("90"), 90);
        m_balls->setCurrentIndex(m_balls->findData(wanted.balls));
        addRow(Tr::tr("&Balls"), m_balls);
        addRow(Tr::tr("S&et"), m_set);
        m_first = addField(Tr::tr("&First card"));
        listSets();
        setPreview([this] { return describe(); });
        connect(m_balls, &QComboBox::activated, this, &PlayerCardsDialog::listSets);
        connect(m_set, &QComboBox::activated, this, &PlayerCardsDialog::offerNextCard);

        const auto record = [parent, done](const Batch& made, const QString& remark) {
            attempt(parent,
                    Tr::tr("The set could not be recorded. Its number still checks its cards."),
                    [&] { recordCardSet(made.set); });
            done(made.set, remark);
        };
        addButton(Tr::tr("&Save as PDF…"), [this, parent, record] {
            const Batch made = batch();
            close();
            askFileToSave(parent, Tr::tr("Save the Cards"),
                          QString("bingo-%1-cards-%2-%3.pdf")
                              .arg(made.set.seed)
                              .arg(made.first)
                              .arg(made.first + made.count - 1),
                          Tr::tr("PDF files (*.pdf)"), [parent, record, made](const QString& path) {
                              const auto save = [&] {
                                  writeFile(path, [&](QIODevice& file) {
                                      writePages(file, made.printout());
                                  });
                              };
                              if (attempt(parent, Tr::tr("The cards were not saved."), save))
                                  record(made, Tr::tr("Saved as %1.").arg(path));
                          });
        });
        setAction([this, parent, record] {
            const auto preview = [parent, record, made = batch()] {
                openPrintPreview(parent, made.printout(),
                                 [=](const QString& remark) { record(made, remark); });
            };
            QMetaObject::invokeMethod(parent, preview, Qt::QueuedConnection);
        });
    }

private:
    const CardSet& chosenSet() const
    {
        return m_sets[static_cast<std::size_t>(m_set->currentIndex())];
    }

    /// The set in play comes first, and a new one last.
    void listSets()
    {
        const int balls = m_balls->currentData().toInt();
        m_sets = madeCardSets(balls);
        if (const auto& inPlay = m_wanted.inPlay; inPlay && inPlay->balls == balls) {
            std::erase_if(m_sets, [&](const CardSet& set) { return set.seed == inPlay->seed; });
            m_sets.insert(m_sets.begin(), *inPlay);
        }
        m_set->clear();
        for (const CardSet& set : m_sets)
            m_set->addItem(Tr::tr("More cards of set %1").arg(set.seed));
        m_sets.push_back({balls, newCardSetNumber()});
        m_set->addItem(Tr::tr("A new set"));
        offerNextCard();
    }

    bool isNewSet() const { return m_set->currentIndex() == m_set->count() - 1; }

    void offerNextCard()
    {
        // Of a set that was made elsewhere, only the user knows which cards are out.
        const bool isKnown = isNewSet() || chosenSet().count > 0;
        m_first->setText(isKnown ? QString::number(chosenSet().count + 1) : QString());
        refreshPreview();
    }

    /// Throws InputError.
    Batch batch() const
    {
        if (m_first->text().trimmed().isEmpty())
            throw InputError(message("Give the number of the first card that nobody has yet."));
        const auto first = static_cast<std::uint32_t>(
            parseNumber(m_first->text().toStdString(), 1, limits::bingoCards));
        const auto count = static_cast<std::uint32_t>(
            parseNumber(m_count->text().toStdString(), 1,
                        std::min(mostPrintedCards, limits::bingoCards - first + 1)));
        CardSet set = chosenSet();
        set.count = std::max(set.count, first + count - 1);
        return {set, first, count};
    }

    QString describe() const
    {
        const Batch made = batch();
        QStringList words{made.count == 1
                              ? Tr::tr("Card %1 of set %2.").arg(made.first).arg(made.set.seed)
                              : Tr::tr("Cards %1 to %2 of set %3.")
                                    .arg(made.first)
                                    .arg(made.first + made.count - 1)
                                    .arg(made.set.seed)};
        if (made.first <= chosenSet().count)
            words << Tr::tr("Cards up to %1 have been made before.").arg(chosenSet().count);
        if (const auto& inPlay = m_wanted.inPlay;
            inPlay && inPlay->balls == made.set.balls && inPlay->seed != made.set.seed)
            words << Tr::tr("Once they are printed or saved, claims are checked against this set, "
                            "and not set %1.")
                         .arg(inPlay->seed);
        return words.join(' ');
    }

    CardsWanted m_wanted;
    std::vector<CardSet> m_sets; ///< One for each item of m_set.
    ChoiceBox* m_balls;
    ChoiceBox* m_set;
    QLineEdit* m_count = nullptr;
    QLineEdit* m_first = nullptr;
};

} // namespace

void openPlayerCardsDialog(QWidget* parent, const CardsWanted& wanted, const Done& done)
{
    (new PlayerCardsDialog(parent, wanted, done))->open();
}

} // namespace faro::ui
