#pragma once

#include "clock.h"

#include <faro/types.h>

#include <QObject>

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace faro::ui {

/// Returns the shuffle numbers to show, in order, for decks with these cycle counts. They are the
/// first few, and then each count with the two before it, at which a deck shows four and two copies
/// of its starting picture. If those would be too many, fewer are chosen.
std::vector<Count> shufflesToShow(std::span<const Count> cycleCounts);

/// Steps the decks of a table through the same shuffle numbers, until the last of them is home.
class TablePlay : public QObject {
    Q_OBJECT

public:
    TablePlay(Clock& clock, QObject* parent);

    void start(std::span<const Count> cycleCounts);
    /// Brings every deck home at once.
    void finish();

    /// Returns the shuffle number to show, or nothing if every deck is home.
    std::optional<Count> shuffle() const;
    bool isPlaying() const { return m_index + 1 < m_shuffles.size(); }

Q_SIGNALS:
    void moved();

private:
    void tick();
    void showFrom(std::size_t index);

    Clock& m_clock;
    std::vector<Count> m_shuffles;
    std::size_t m_index = 0;
    Seconds m_shownSince{};
};

} // namespace faro::ui
