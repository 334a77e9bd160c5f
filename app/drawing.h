#pragma once

#include <QGuiApplication>

#include <memory>

namespace faro::app {

/// Text cannot be drawn without an application. This one needs no display. Null if there is one.
std::unique_ptr<QGuiApplication> startDrawing();

} // namespace faro::app
