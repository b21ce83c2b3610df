#pragma once

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace befall {

/// Loads the editor's window into `engine`, for the program and for its tests alike. Null if that fails.
QQuickWindow* openEditorWindow(QQmlApplicationEngine& engine);

} // namespace befall
