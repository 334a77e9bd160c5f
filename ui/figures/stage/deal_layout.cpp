#include "stage/stage_layout.h"

namespace faro::ui {
namespace {

/// The part of a turn that goes on looking for the card, before it moves.
constexpr double searchShare = 0.6;

/// The deck rises, is dealt to a new pile beneath, and the pile takes its place.
struct Dealing {
    double lifting = 0;
    double dealing = 0;
    double squaring = 0;

    explicit Dealing(const Moment& moment)
        : lifting(moment.progress(0)), dealing(moment.progress(1)), squaring(moment.progress(2))
    {
        if (moment.passage.move().choreography() == Choreography::weave) {
            constexpr double share = 0.85;
            lifting = dealing;
            dealing = std::min(squaring / share, 1.0);
            squaring = (squaring - share) / (1 - share);
        }
    }
};

/// A place moved `amount` of the way to the upper (-1) or lower (1) side. Cards have a lane there;
/// cells are squeezed to half their height.
QRectF placeAside(const StageGrid& grid, Position position, double side, double amount)
{
    const QRectF box(grid.slot(position), grid.card);
    if (!grid.dense)
        return box.translated(0, side * grid.lane() * eased(amount));
    const double edge = grid.origin.y() + (side > 0 ? grid.linePitch * grid.lines : 0);
    const double scale = 1 - eased(amount) / 2;
    return {box.left(), edge + (box.top() - edge) * scale + side * grid.gap / 2 * eased(amount),
            box.width(), box.height() * scale};
}

/// What is left of a dense deck, and the pile so far. A riffle's two packets are parted and tinted.
void addLines(StageLayout& layout, const StageGrid& grid, const Moment& moment)
{
    const Passage& passage = moment.passage;
    const Position size = passage.size();
    const Dealing time(moment);
    const double parting =
        passage.move().choreography() == Choreography::weave ? eased(moment.progress(0)) : 0;
    for (Position first = 0, count = 0; layout.launched < size && first < size; first += count) {
        const bool top = first < passage.cut();
        count = std::min(grid.columns - first % grid.columns, (top ? passage.cut() : size) - first);
        const QRectF box = placeAside(grid, first, -1, time.lifting)
                               .translated(0, top ? 0 : parting * grid.gap * 0.4);
        layout.strips.push_back(
            {{box, grid.pitch, count}, first, false, top, parting, layout.launched > 0});
    }
    for (Position line = 0; layout.landed > 0 && line < grid.lines; ++line) {
        Strip& strip = layout.strips.emplace_back(wholeLine(line, grid, size, true));
        strip.line.first = placeAside(grid, strip.first, 1, 1 - time.squaring);
        strip.partial = layout.landed < size;
    }
}

} // namespace

QRectF liftedPlace(const StageGrid& grid, const Moment& moment, Position position)
{
    return placeAside(grid, position, -1, Dealing(moment).lifting);
}

std::optional<Search> searchAt(const Moment& moment)
{
    const Dealing time(moment);
    const double turns = time.dealing * moment.passage.size() - 1e-6;
    if (moment.passage.move().picking() == Picking::none || turns <= 0 || time.squaring > 0)
        return {};
    Search search{static_cast<Position>(turns),
                  moment.passage.slotsTried(static_cast<Position>(turns))};
    const auto reached = static_cast<std::size_t>((turns - search.turn) / searchShare
                                                  * static_cast<double>(search.tried.size()))
                         + 1;
    search.found = reached >= search.tried.size();
    search.tried.resize(std::min(reached, search.tried.size()));
    return search.tried.empty() ? std::nullopt : std::optional(search);
}

StageLayout dealLayout(const StageGrid& grid, const Moment& moment)
{
    const Passage& passage = moment.passage;
    const Position size = passage.size();
    const Dealing time(moment);
    const auto from = [&](Position source) { return placeAside(grid, source, -1, time.lifting); };
    const auto to = [&](Position destination) {
        return placeAside(grid, destination, 1, 1 - time.squaring);
    };

    const double pause = passage.move().picking() == Picking::none ? 0 : searchShare;
    const double atOnce = moment.byCard || pause > 0 ? 1 : std::clamp(size / 12.0, 1.0, 24.0);
    const double turns = time.dealing * (size + atOnce - 1);
    const auto count = [size](double cards) {
        return static_cast<Position>(std::clamp(cards, 0.0, static_cast<double>(size)));
    };
    StageLayout layout{{}, count(std::ceil(turns - 1e-6)), count(turns - atOnce + 1 + 1e-6)};

    if (grid.dense)
        addLines(layout, grid, moment);
    for (Position turn = grid.dense ? layout.landed : 0;
         turn < (grid.dense ? layout.launched : size); ++turn) {
        const Position source = passage.sourceAtTurn(turn);
        const double flown = eased(((turns - turn) / atOnce - pause) / (1 - pause));
        const QRectF start = from(source);
        const QRectF end = to(passage.destination(source));
        layout.strips.push_back(
            {.line = {{start.topLeft() + (end.topLeft() - start.topLeft()) * flown, start.size()},
                      grid.pitch,
                      1},
             .first = source,
             .inTopPacket = passage.inTopPacket(source),
             .tint = grid.dense ? 0 : eased(time.lifting),
             .inFlight = flown > 0.01 && flown < 0.95});
    }
    return layout;
}

} // namespace faro::ui
