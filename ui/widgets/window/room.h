#pragma once

#include "dialogs/print_dialog.h"

#include <QStringList>

#include <functional>
#include <vector>

class QMenu;

namespace faro::ui {

/// Something that a second copy of an earlier release left, and how to take it up.
struct Offer {
    QString path;
    QString what;
    QString details;
    /// Opens the work, and then calls `next` so that the next offer is made.
    std::function<void(const std::function<void()>& next)> resume;
};

/// A side tool that stands above this layer. These functions are all that the main window knows of
/// it.
class Room {
public:
    virtual ~Room() = default;

    virtual void fillToolsMenu(QMenu& menu) = 0;
    virtual PrintChoice printChoice() = 0;

    /// Returns the old work that the user is asked about when Faro starts.
    virtual std::vector<Offer> findOffers() = 0;
    /// Tells the user of any work that is waiting, once all the offers have been answered.
    virtual void greet() = 0;
    /// Writes the room's work now. Returns a sentence for each thing that a quit would still lose.
    virtual QStringList flush() = 0;
};

} // namespace faro::ui
