#include "ui/shell/canvas_editor.h"

#include "core/base/tr.h"
#include "ui/common/settings.h"

#include <QActionGroup>
#include <QLocale>
#include <QVBoxLayout>

namespace tw {

CanvasEditor::CanvasEditor(std::shared_ptr<Document> document)
    : Editor(std::move(document)), m_canvas(new CanvasView), m_toolActions(new QActionGroup(this))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_canvas);
    setFocusProxy(m_canvas);
    addViewCommands();
    setGridByDefault(false);
    connect(m_canvas, &CanvasView::pointerMoved, this, &Editor::statusChanged);
    connect(m_canvas, &CanvasView::viewChanged, this, &Editor::statusChanged);
}

void CanvasEditor::addViewCommands()
{
    const auto stepZoom = [this](bool in) { m_canvas->setZoom(m_canvas->camera().steppedZoom(in)); };
    commands().add({"view.zoomIn", Tr::tr("Zoom &In"), "zoom-in", {{"Ctrl++"}, {"Ctrl+="}}, Menu::View, 10},
                   [stepZoom] { stepZoom(true); });
    commands().add({"view.zoomOut", Tr::tr("Zoom &Out"), "zoom-out", {{"Ctrl+-"}}, Menu::View, 10},
                   [stepZoom] { stepZoom(false); });
    commands().add({"view.fit", Tr::tr("&Fit to Window"), "fit", {{"Ctrl+0"}}, Menu::View, 10, {}, true},
                   [this] { m_canvas->fit(); });
    commands().add({"view.actualSize", Tr::tr("Actual Si&ze"), {}, {{"Ctrl+1"}}, Menu::View, 10},
                   [this] { m_canvas->setZoom(1); });
    commands().addSwitch(
        {"view.grid", Tr::tr("&Grid"), "grid", {{"Ctrl+G"}}, Menu::View, 20, {}, true},
        [this] { return m_canvas->isGridShown(); },
        [this](bool shown) {
            setSetting("grid/" + document()->kind(), shown);
            m_canvas->setGridShown(shown);
        });
}

void CanvasEditor::setGridByDefault(bool shown)
{
    m_canvas->setGridShown(setting("grid/" + document()->kind(), shown).toBool());
}

QAction *CanvasEditor::addTool(ActionSpec spec, std::unique_ptr<Tool> tool)
{
    spec.menu = Menu::Tools;
    spec.onToolbar = true;
    QAction *action = m_toolActions->addAction(commands().addToggle(spec, false, [this, id = spec.id](bool) {
        chooseTool(id);
        m_canvas->setFocus();
    }));
    m_tools[spec.id] = {action, std::move(tool)};
    if (m_tools.size() == 1)
        chooseTool(spec.id);
    return action;
}

void CanvasEditor::chooseTool(const QString &id)
{
    const auto &[action, tool] = m_tools.at(id);
    action->setChecked(true);
    m_canvas->setTool(tool.get());
    showOptionsOfTool();
    emit toolChanged();
    emit statusChanged();
}

QString CanvasEditor::toolId() const
{
    const QAction *checked = m_toolActions->checkedAction();
    return checked != nullptr ? checked->objectName() : QString();
}

void CanvasEditor::addOptionFor(const QStringList &toolIds, QWidget *widget)
{
    m_options.emplace_back(toolIds, addToolOption(widget));
    showOptionsOfTool();
}

void CanvasEditor::showOptionsOfTool()
{
    for (const auto &[toolIds, option] : m_options)
        option->setVisible(toolIds.contains(toolId()));
}

LiveTextView &CanvasEditor::addLiveText(const QString &title, const TextSource &source, Syntax syntax)
{
    auto *panel = new LiveTextPanel(source, syntax);
    addPanel(Dock::Text, title, panel);
    commands().add({"edit.find", Tr::tr("&Find in Text…"), "search", {{"Ctrl+F"}}, Menu::Edit, 80}, [this, panel] {
        emit dockWanted(Dock::Text);
        panel->startFinding();
    });
    m_liveText = &panel->view();
    return *m_liveText;
}

Editor::StatusLine CanvasEditor::statusLine() const
{
    const std::optional<QPointF> pointer = m_canvas->pointerPosition();
    const double percent = m_canvas->camera().zoom() * 100;
    return {pointer && m_canvas->scene() != nullptr ? m_canvas->scene()->describe(*pointer) : QString(),
            m_canvas->tool() != nullptr ? m_canvas->tool()->hint() : QString(),
            Tr::tr("%1%").arg(QLocale().toString(percent, 'f', percent < 10 ? 1 : 0))};
}

void CanvasEditor::reveal(const Diagnostic &diagnostic)
{
    if (diagnostic.place)
        m_canvas->reveal(QRectF(*diagnostic.place, QSizeF(1, 1)));
    if (diagnostic.line > 0 && m_liveText) {
        m_liveText->setMarks({{diagnostic.line - 1}});
        m_liveText->reveal({diagnostic.line - 1});
    }
}

void CanvasEditor::takeOverFrom(const Editor &previous)
{
    const auto *other = qobject_cast<const CanvasEditor *>(&previous);
    const auto found = other != nullptr ? m_tools.find(other->toolId()) : m_tools.end();
    if (found == m_tools.end() || found->first == toolId())
        return;
    commands().refresh();
    if (const QAction *action = found->second.first; action->isEnabled() && action->isVisible())
        chooseTool(found->first);
}

void CanvasEditor::shutDown()
{
    m_canvas->blockSignals(true);
    m_canvas->setTool(nullptr);
    m_canvas->setScene(nullptr);
    m_tools.clear();
    m_options.clear();
    Editor::shutDown();
}

} // namespace tw
