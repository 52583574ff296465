#pragma once

#include "ui/level/level_extension.h"
#include "ui/level/objects/selectable_objects.h"

#include <QList>

class QAction;

namespace tw {

/// Placed objects in the level editor: their tools, commands, panels and markers.
class ObjectExtension : public LevelExtension {
public:
    explicit ObjectExtension(LevelEditor &editor);

    void paintLayer(QPainter &painter, const View &view, const LevelLayer &layer, bool inArt) override;
    void paintOver(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;
    bool escape() override;
    [[nodiscard]] Properties properties() override;
    [[nodiscard]] bool edits(const LevelLayer &layer) const override;
    [[nodiscard]] QWidget *makePalette() override;
    [[nodiscard]] bool canRun(LayerCommand command) const override;
    void run(LayerCommand command) override;

private:
    void addTools();
    void addCommands();
    void connectSignals();
    void showMenu();
    void followDocument(const Change &change);
    void followSelection();
    void followActiveLayer();
    void repaint(const QRectF &area);
    void editTypes(const QString &type);

    LevelEditor &m_editor;
    ObjectContext m_context;
    SelectableObjects m_objects{m_context};
    QAction *m_editTypes = nullptr;
    QList<QAction *> m_arranging;
    ObjectIds m_shownSelection;
};

} // namespace tw
