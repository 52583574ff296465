#pragma once

#include "ui/common/actions.h"
#include "ui/document/workspace.h"
#include "ui/panels/problems_panel.h"

#include <QPointer>
#include <QWidget>

namespace tw {

/// The window's docks. An editor fills those it needs; the others are hidden while it is active.
enum class Dock {
    Palette,    ///< Upper left: the legend or the asset library.
    Browser,    ///< A tab behind the palette.
    Layers,     ///< Lower left.
    Outline,    ///< A tab behind the layers, with Problems and History: the minimap, elements or squares.
    Properties, ///< Upper right: what is chosen or selected.
    Settings,   ///< A tab behind the properties: what holds for the whole document or legend.
    Text,       ///< Lower right: the live text.
    Objects,    ///< A tab behind the text.
    Extra,      ///< Another tab behind the text.
};

/// A tab: everything that the main window knows about editing a document.
class Editor : public QWidget {
    Q_OBJECT

public:
    struct Panel {
        Dock dock;
        QString title;
        QPointer<QWidget> widget;
    };

    explicit Editor(std::shared_ptr<Document> document);

    [[nodiscard]] const std::shared_ptr<Document> &document() const { return m_document; }
    [[nodiscard]] Workspace &workspace() const { return m_document->workspace(); }
    /// Add every action in the constructor. They are in the menus, and their keys work, while this tab is active.
    [[nodiscard]] ActionSet &commands() { return m_commands; }
    [[nodiscard]] const std::vector<Panel> &panels() const { return m_panels; }
    /// Widgets for the toolbar, after the actions.
    [[nodiscard]] const QList<QAction *> &toolOptions() const { return m_toolOptions; }

    /// While the editor is being made; at most one for a dock. The editor owns the widget.
    void addPanel(Dock dock, const QString &title, QWidget *widget);
    /// The returned action shows and hides it.
    QAction *addToolOption(QWidget *widget);
    /// A context menu at the pointer, with a line between sections.
    void popUpActions(const QList<QList<QAction *>> &sections);

    /// Asked shortly after the document, a companion or problemsChanged() signals.
    [[nodiscard]] virtual std::vector<Problem> problems() { return {}; }
    /// Goes to a diagnostic's line or place in this document.
    virtual void reveal(const Diagnostic & /*diagnostic*/) {}

    struct StatusLine {
        QString place; ///< The cell or position, and what is there.
        QString hint;
        QString zoom;
    };
    [[nodiscard]] virtual StatusLine statusLine() const { return {}; }

    /// The user came back to this tab, and `previous` is the one of the same kind that they used last.
    virtual void takeOverFrom(const Editor & /*previous*/) {}

    /// Called before the editor is destroyed, to delete what refers to a subclass's members: the panels first.
    virtual void shutDown();

signals:
    void statusChanged();
    void problemsChanged();
    /// Asks the window to show a dock and bring it to the front.
    void dockWanted(tw::Dock dock);

private:
    std::shared_ptr<Document> m_document;
    ActionSet m_commands;
    std::vector<Panel> m_panels;
    QList<QAction *> m_toolOptions;
};

} // namespace tw
