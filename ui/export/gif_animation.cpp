#include "gif_animation.h"

#include "export.h"
#include "gif_writer.h"
#include "phases.h"

#include <faro/message.h>

namespace faro::ui {

void writeAnimation(QIODevice& file, Picture picture, const FigureWork& work)
{
    constexpr int framesASecond = 20;
    constexpr int fewestFramesAMove = 8;
    Frame& frame = picture.frame;
    int moves = std::max(frame.moment().span.steps, 1);
    if (frame.pinned && frame.pinned->cycleCount())
        moves = std::max(
            moves, static_cast<int>(std::min(frame.pinned->end(), Count(mostFrames)).get_si()));
    const int allowance = (mostFrames - 1) / moves;
    if (allowance < fewestFramesAMove) {
        throw InputError(message(
            "The animation is too long: the limit is %1 frame(s), which hold %2 moves.",
            std::uint64_t{mostFrames}, std::uint64_t{(mostFrames - 1) / fewestFramesAMove}));
    }

    GifWriter gif(file, picture.pixels(), GifPalette(frame.theme()));
    const auto shoot = [&](int step, double fraction, int hundredths) {
        throwIfCancelled(work.stop);
        frame.sharedMoment = {.pictured = {step, fraction},
                              .reportedStep = step,
                              .span = frame.sharedMoment.span,
                              .inRings = frame.sharedMoment.inRings};
        gif.add(picture.image(), hundredths);
    };
    for (int step = 0; step < moves; ++step) {
        const double seconds =
            secondsFor(frame.run.moveAfter(step), frame.deck().size(), frame.view.turtleAndHare);
        const int frames = std::min(qRound(seconds * framesASecond), allowance);
        shoot(step, 0, step == 0 ? 100 : 30);
        for (int shot = 1; shot < frames; ++shot)
            shoot(step, static_cast<double>(shot) / frames, qRound(100 * seconds / frames));
        if (work.progress)
            work.progress((step + 1.0) / moves);
    }
    shoot(moves, 0, 200);
}

} // namespace faro::ui
