#pragma once

#include "ui/canvas/canvas_view.h"
#include "ui/panels/live_text_panel.h"
#include "ui/shell/editor.h"

class QActionGroup;

namespace tw {

/// An editor around the canvas, with its tools and the View commands (zoom, fit, grid).
class CanvasEditor : public Editor {
    Q_OBJECT

public:
    explicit CanvasEditor(std::shared_ptr<Document> document);

    [[nodiscard]] CanvasView &canvas() const { return *m_canvas; }
    /// By its action's id.
    void chooseTool(const QString &id);
    [[nodiscard]] QString toolId() const;

    [[nodiscard]] StatusLine statusLine() const override;
    /// Pans to the diagnostic's place, taken as document coordinates, and scrolls the live text to its line.
    void reveal(const Diagnostic &diagnostic) override;
    /// Takes its tool.
    void takeOverFrom(const Editor &previous) override;
    void shutDown() override;

signals:
    void toolChanged();

protected:
    /// Puts a tool in the Tools menu and on the toolbar. The first one added is active.
    QAction *addTool(ActionSpec spec, std::unique_ptr<Tool> tool);
    /// A toolbar widget that shows only while one of these tools is active.
    void addOptionFor(const QStringList &toolIds, QWidget *widget);
    /// Fills the text dock and adds Find. The source must live until shutDown().
    LiveTextView &addLiveText(const QString &title, const TextSource &source, Syntax syntax);
    /// For an editor that starts with its grid on; a user's choice for this kind wins.
    void setGridByDefault(bool shown);

private:
    void addViewCommands();
    void showOptionsOfTool();

    CanvasView *m_canvas;
    QActionGroup *m_toolActions;
    std::map<QString, std::pair<QAction *, std::unique_ptr<Tool>>> m_tools;
    std::vector<std::pair<QStringList, QAction *>> m_options;
    QPointer<LiveTextView> m_liveText;
};

} // namespace tw
