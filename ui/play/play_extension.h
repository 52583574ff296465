#pragma once

#include "ui/level/level_extension.h"
#include "ui/play/reach_overlay.h"

#include <QPointer>

#include <optional>

namespace tw {

class PlayView;

/// Adds the Reach overlay, its warnings and play mode to a level's editor.
class PlayExtension : public QObject, public LevelExtension {
public:
    explicit PlayExtension(LevelEditor &editor);
    ~PlayExtension() override;

    void paintOver(QPainter &painter, const View &view) override;
    [[nodiscard]] std::vector<Problem> problems() override;
    bool escape() override;

private:
    enum class Try { FromStart, FromPointer, Solution };

    void addCommands();
    /// True if the legend lacks them.
    bool offerRoles();
    void guessRoles();
    void play(Try kind);
    void leave();
    void tell(const QString &text);

    LevelEditor &m_editor;
    Reach m_reach;
    ReachOverlay m_overlay;
    QPointer<PlayView> m_view;
    Trail m_lastTry;
};

} // namespace tw
