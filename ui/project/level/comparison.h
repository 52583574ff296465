#pragma once

#include "core/level/level_difference.h"
#include "core/level/loaded_level.h"
#include "ui/document/latest_job.h"
#include "ui/level/level_extension.h"

#include <QTimer>

namespace tw {

/// Level > Compare With: marks the cells and objects that differ from another file, and follows the edits.
class Comparison : public QObject, public LevelExtension {
public:
    explicit Comparison(LevelEditor &editor);

    void paintOver(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;
    /// As notes.
    [[nodiscard]] std::vector<Problem> problems() override;

private:
    void chooseFile();
    void stop();
    void compare();
    void showDifference(LevelDifference difference);
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString otherName() const;
    /// Those that this level still has.
    [[nodiscard]] std::vector<const LevelDifference::Cells *> cellDifferences() const;

    LevelEditor &m_editor;
    std::optional<LoadedLevel> m_other;
    LevelDifference m_difference;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace tw
