#pragma once

#include "bingo_caller.h"
#include "window/room.h"

#include <memory>
#include <optional>

namespace faro::ui {

class BingoWindow;
class MainWindow;

/// Adds the bingo caller to a main window, and keeps its game between runs. Only one running copy
/// of Faro owns the game.
class BingoRoom : public Room {
public:
    /// `window` must outlive the room.
    explicit BingoRoom(MainWindow& window);
    ~BingoRoom() override;
    Q_DISABLE_COPY_MOVE(BingoRoom)

    /// Returns the caller, or null while another copy of Faro owns the game.
    BingoCaller* caller();

    void fillToolsMenu(QMenu& menu) override;
    PrintChoice printChoice() override;
    std::vector<Offer> findOffers() override;
    void greet() override;
    QStringList flush() override;

private:
    void open();
    void askForCards();
    BingoWindow& present(BingoCaller& caller);
    void resume(BingoCaller& caller, const QString& path, const BingoState& old);

    MainWindow& m_main;
    KeptFile m_file{"bingo.json"};
    std::optional<BingoCaller> m_caller;
    std::unique_ptr<BingoWindow> m_window; ///< It is made when it is first wanted.
};

} // namespace faro::ui
