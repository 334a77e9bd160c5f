#include "dialogs/go_to_dialog.h"

#include "common/form_dialog.h"
#include "display_text.h"
#include "move_text.h"
#include "secrets.h"

#include <faro/number_text.h>

#include <QLineEdit>

namespace faro::ui {
namespace {

QString remarkOnGoingTo(const Count& round, const Session& session)
{
    const Count reached = session.playback().step() / session.plan().routine().length();
    if (reached == round)
        return {};
    if (session.plan().endsAfterOneRound())
        return Tr::tr("This routine plays only once. The Shuffle menu can make it repeat.");
    const Unit unit = unitOfRepeats(session.plan().routine());
    if (hasSecretEnd(session.run()))
        return Tr::tr("While Hide Answer is on, you can go only as far as you have played.");
    if (!session.run().cycleCount().has_value())
        return Tr::tr("Only %1 can be reached until more have been played.")
            .arg(countText(unit, reached));
    return Tr::tr("The order after %1 is the same as after %2.")
        .arg(countText(unit, round, numberText(round)), numberText(reached));
}

QString introductionFor(Unit unit)
{
    if (unit == Unit::shuffles)
        return Tr::tr("Shows the deck after a given number of shuffles.");
    return unit == Unit::moves
               ? Tr::tr("Shows the deck after a given number of moves.")
               : Tr::tr("Shows the deck after a given number of rounds of the routine.");
}

} // namespace

void openGoToDialog(QWidget* parent, Session& session,
                    const std::function<void(const QString&)>& done)
{
    auto* dialog =
        new FormDialog(parent, Tr::tr("Go To"),
                       introductionFor(unitOfRepeats(session.plan().routine())), Tr::tr("Go"));
    const QLineEdit* field = dialog->addField(Tr::tr("&Go to"));
    dialog->setAction([&session, field, done] {
        const Count round = parseCount(field->text().toStdString());
        session.playback().goToRound(round);
        done(remarkOnGoingTo(round, session));
    });
    dialog->open();
}

} // namespace faro::ui
