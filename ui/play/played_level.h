#pragma once

#include "core/art/view/resolved_level.h"
#include "core/play/game.h"
#include "ui/art/art_view.h"

#include <map>
#include <vector>

namespace tw {

class LevelDocument;

/// A snapshot of a level as a try has left it: without the start, what was picked up and the doors that are open.
class PlayedLevel {
public:
    PlayedLevel(const LevelDocument &document, const Course &course, bool inArt);

    [[nodiscard]] const Grid &grid() const { return m_whole.grid(); }
    void restart();
    void follow(const Game &game);
    /// `viewShift` is how far the view is from the top left, where parallax moves no layer.
    void paint(QPainter &painter, const View &view, QPointF viewShift);

private:
    void takeAway(LoadedLevel &level, Role role, const QRect &cells) const;
    void paintColors(QPainter &painter, const View &view, const LevelLayer &layer, bool isLowest) const;
    void paintObjectsWithoutArt(QPainter &painter, const LevelLayer &layer, bool inArt) const;

    const Course &m_course;
    ResolvedLevel m_whole;
    ResolvedLevel m_shown;
    std::map<LayerId, std::pair<ImageInfo, Sample>> m_erased; ///< What an emptied cell of each layer becomes.
    std::vector<QPoint> m_doors;
    std::vector<bool> m_taken;
    KeySet m_keys = 0;
    bool m_inArt;
    ArtView m_art;
};

} // namespace tw
