#pragma once

#include <QThreadStorage>

#include <map>

namespace faro::ui {

/// Returns what `make` returned for this key before, if this thread still has it. Each place that
/// calls this has a cache of its own, of a few thousand results, which should be cheap to copy.
template <class Key, class Make>
auto remembered(const Key& key, const Make& make)
{
    // Unlike a variable of the thread's own, this is freed while Qt's fonts still exist.
    static QThreadStorage<std::map<Key, decltype(make())>> caches;
    auto& cache = caches.localData();
    if (const auto known = cache.find(key); known != cache.end())
        return known->second;
    if (cache.size() > 8000)
        cache.clear();
    return cache.emplace(key, make()).first->second;
}

} // namespace faro::ui
