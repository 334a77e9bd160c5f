#pragma once

#include <functional>

class QWidget;

namespace faro::bench {

/// Shows `window`, and prints a line after its first paint. Then it runs `exercise`, idles for a
/// second, and prints its peak memory in MiB and the milliseconds of CPU spent idling.
int probe(QWidget& window, const std::function<void()>& exercise = {});

} // namespace faro::bench
