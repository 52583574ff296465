#pragma once

#include "ui/document/undo_step.h"
#include "ui/level/document/level_state.h"

#include <QElapsedTimer>

#include <map>

namespace tw {

class LevelDocument;

/// An edit that the document already shows. Of an image it keeps only the chunks that differ, unless the size or the
/// palette changed.
class LevelCommand : public UndoStep {
public:
    LevelCommand(LevelDocument &document, const QString &text, const LevelState &before, QString mergeKey = {});

    [[nodiscard]] static bool isWorthAStep(const Level &before, const Level &after);

    void undo() override { apply(m_before, true); }
    void redo() override;
    [[nodiscard]] int id() const override;
    bool mergeWith(const QUndoCommand *other) override;

    [[nodiscard]] qsizetype bytes() const override;
    void forget() override;

private:
    /// Each part is there only if the two sides differ in it.
    struct Side {
        std::optional<Level> stack; ///< Without its images.
        std::map<LayerId, CellImage> images;
        Selection selection;
        std::optional<std::vector<ObjectId>> selectedObjects;
        std::optional<LayerId> activeLayer;
    };
    struct Patch {
        RasterPatch chunks;
        int scale = 1;
    };

    void apply(const Side &side, bool backwards);

    LevelDocument &m_document;
    std::map<LayerId, Patch> m_patches;
    Side m_before;
    Side m_after;
    QString m_mergeKey;
    QElapsedTimer m_sinceEdit;
    bool m_alreadyShown = true;
};

} // namespace tw
