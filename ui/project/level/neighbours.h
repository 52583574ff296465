#pragma once

#include "core/formats/loaded_world.h"
#include "ui/level/level_extension.h"

#include <QObject>

namespace tw {

class ProjectDocument;

/// Shows the levels around this one in its project's world, faintly. A click on one goes there.
class Neighbours : public QObject, public LevelExtension {
public:
    explicit Neighbours(LevelEditor &editor);

    void paintOver(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;
    /// References into other levels that lead nowhere.
    [[nodiscard]] std::vector<Problem> problems() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Beside {
        QString name;
        QString path;
        QRectF box; ///< In this level's document coordinates.
        QPolygonF outline;
        std::optional<WorldSide> side; ///< None if only their corners touch.
    };

    void addCommands();
    void findProject();
    void refresh();
    [[nodiscard]] const Beside *besideAt(QPointF position) const;

    LevelEditor &m_editor;
    QString m_path;
    std::shared_ptr<ProjectDocument> m_project;
    std::vector<Beside> m_beside;
    quint64 m_summarySerial = 0;
    bool m_isShown;
    QPointF m_pressedAt;
    std::optional<quint64> m_revisionAtPress; ///< Set during a press on a neighbour.
};

} // namespace tw
