#include "table/table_model.h"

#include "common/application_setup.h"
#include "display_text.h"
#include "table_formats.h"

#include <QFont>

#include <algorithm>
#include <utility>

namespace faro::ui {
namespace {

bool comesBefore(const TableResult& a, const TableResult& b, TableModel::Column column)
{
    switch (column) {
    case TableModel::expected:
        return a.row.expected < b.row.expected;
    case TableModel::byShuffling:
        return a.byShuffling < b.byShuffling;
    case TableModel::byFormula:
    case TableModel::deck:
        return a.byFormula < b.byFormula;
    case TableModel::result:
        return a.verdict() > b.verdict();
    default:
        return a.row.size < b.row.size;
    }
}

/// The most work, in cards × moves, that is done to paint the deck of one row.
constexpr std::uint64_t playedCardMoves = 10'000;
constexpr std::size_t mostDigitsShown = 20;

std::array<int, TableModel::columns> mostDigitsOf(const Table& table)
{
    const auto digitsOf = [](const Count& count) {
        return static_cast<int>(std::min(mpz_sizeinbase(count.get_mpz_t(), 10), mostDigitsShown));
    };
    DeckSize size = 0;
    std::uint64_t byShuffling = 0;
    int expected = 0;
    int byFormula = 0;
    for (const TableResult& result : table.results) {
        size = std::max(size, result.row.size);
        byShuffling = std::max(byShuffling, result.byShuffling.value_or(0));
        expected = std::max(expected, result.row.expected ? digitsOf(*result.row.expected) : 0);
        byFormula = std::max(byFormula, digitsOf(result.byFormula));
    }
    return {digitsOf(toCount(size)), expected, digitsOf(toCount(byShuffling)), byFormula};
}

QFont boldFont()
{
    QFont bold;
    bold.setBold(true);
    return bold;
}

} // namespace

void TableModel::setTable(std::shared_ptr<const Table> table)
{
    beginResetModel();
    m_table = std::move(table);
    m_mostDigits = mostDigitsOf(*m_table);
    endResetModel();
}

const TableResult& TableModel::resultIn(int row) const
{
    return m_table->results[static_cast<std::size_t>(row)];
}

void TableModel::setSecret(bool secret)
{
    beginResetModel();
    m_isSecret = secret;
    endResetModel();
}

void TableModel::setShuffle(std::optional<Count> shuffle)
{
    m_shuffle = std::move(shuffle);
    if (rowCount({}) > 0)
        Q_EMIT dataChanged(index(0, deck), index(rowCount({}) - 1, deck));
}

bool TableModel::canPlay(int row) const
{
    const std::optional<Routine>& routine = m_table->countedWith;
    const DeckSize cards = resultIn(row).row.size;
    return routine && !m_isSecret && resultIn(row).isCounted() && cards >= limits::smallestDeck
           && (routine->isOnePerfectShuffle() || cards <= playedCardMoves / routine->length());
}

bool TableModel::isHome(int row) const
{
    return !m_shuffle || *m_shuffle >= resultIn(row).byFormula || !canPlay(row);
}

std::optional<Snapshot> TableModel::orderIn(int row) const
{
    const DeckSize cards = resultIn(row).row.size;
    if (cards < limits::smallestDeck || !resultIn(row).isCounted())
        return {};
    if (isHome(row))
        return Timeline::withoutCycles(cards, Routine()).snapshotAt(0);
    const Routine& routine = *m_table->countedWith;
    const Timeline timeline = routine.isOnePerfectShuffle()
                                  ? Timeline::withoutCycles(cards, routine)
                                  : Timeline(Deck(cards), routine);
    return timeline.snapshotAt(*m_shuffle * routine.length());
}

QString TableModel::longestProgress() const
{
    const auto digits = static_cast<std::size_t>(std::max(1, mostDigitsIn(byFormula)));
    const QString count = numberText(Count(std::string(digits, '8')));
    return tr("%1 of %2").arg(count, count);
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table->results.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : columns;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    const int column = index.column();
    if (!index.isValid() || (column > expected && !m_table->countedWith))
        return {};
    const TableResult& row = resultIn(index.row());
    if (role == Qt::TextAlignmentRole)
        return headerData(column, Qt::Horizontal, role);
    if (m_isSecret && column != size)
        return role == Qt::DisplayRole && column < result ? QString("?") : QVariant();
    if (column == deck)
        return deckData(index.row(), role);
    if (column != result)
        return role == Qt::DisplayRole
                   ? QString::fromStdString(tableCells(row).at(static_cast<std::size_t>(column)))
                   : QVariant();
    const bool passed = row.verdict() == Verdict::pass;
    if (role == Qt::DisplayRole && row.verdict() != Verdict::none)
        return passed ? tr("pass") : tr("fail");
    if (role == Qt::ForegroundRole)
        return passed ? currentTheme().good : currentTheme().bad;
    return role == Qt::FontRole ? boldFont() : QVariant();
}

QVariant TableModel::deckData(int row, int role) const
{
    if (!resultIn(row).isCounted())
        return {};
    const bool home = isHome(row);
    if (role == Qt::AccessibleTextRole) {
        const QString count = numberText(resultIn(row).byFormula);
        const QString tick = resultIn(row).verdict() == Verdict::fail ? "" : "✓ ";
        return home ? tick + count : tr("%1 of %2").arg(numberText(*m_shuffle), count);
    }
    if (role == Qt::ForegroundRole) {
        const bool isGood = home && resultIn(row).verdict() != Verdict::fail;
        return isGood ? currentTheme().good : currentTheme().mutedInk;
    }
    return role == Qt::FontRole && home ? boldFont() : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return ((section == deck ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    if (m_isSecret && section == deck)
        return role == Qt::DisplayRole ? tr("Hide Answer is on") : QVariant();
    const QStringList titles{tr("size"),       tr("expected"), tr("by shuffling"),
                             tr("by formula"), tr("result"),   tr("Replay")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Table sorted(const Table& table, TableModel::Column column, Qt::SortOrder order)
{
    Table result = table;
    std::ranges::stable_sort(result.results, [&](const TableResult& a, const TableResult& b) {
        return order == Qt::AscendingOrder ? comesBefore(a, b, column) : comesBefore(b, a, column);
    });
    return result;
}

} // namespace faro::ui

#include "moc_table_model.cpp"
