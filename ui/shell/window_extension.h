#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace tw {

class MainWindow;

/// Something that belongs to the window and not to one tab, such as the open project. Its constructor adds its
/// commands and its panel, and it is destroyed after the tabs.
class WindowExtension {
public:
    virtual ~WindowExtension() = default;

    /// A file or a folder is to be opened. False leaves it to the workspace.
    virtual bool open(const QString &path) = 0;
    /// The program is about to end; the tabs are still there.
    virtual void rememberSession() = 0;
    /// The program has started with no file to open.
    virtual void resumeSession() = 0;
};

using WindowExtensionMaker = std::function<std::unique_ptr<WindowExtension>(MainWindow &)>;

} // namespace tw
