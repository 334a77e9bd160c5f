#pragma once

#include <QGuiApplication>

#include <memory>

namespace faro::app {

/// Creates an application object that needs no display, because Qt cannot draw text without one.
/// Returns null if an application object already exists.
std::unique_ptr<QGuiApplication> startDrawing();

} // namespace faro::app
