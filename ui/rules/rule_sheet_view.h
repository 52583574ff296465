#pragma once

#include <QWidget>

#include <optional>

namespace tw {

class RulesSession;

/// The rules' sheet, with the chosen rule's pieces marked. A click adds or removes a choice, and a drag adds a stamp.
class RuleSheetView : public QWidget {
public:
    explicit RuleSheetView(RulesSession &session);

    [[nodiscard]] QRect boxOf(int piece) const;
    /// Makes the pieces as large as suits this much room.
    void fitInto(QSize room);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool event(QEvent *event) override;

private:
    [[nodiscard]] QPoint placeAt(QPoint position) const;
    [[nodiscard]] QPoint within(QPoint place) const;
    [[nodiscard]] QRect block() const;
    [[nodiscard]] QRect boxOf(const QRect &places) const;
    void toggleBlock();

    RulesSession &m_session;
    QSize m_room;
    QSize m_layout{0, 0};
    QSize m_step{24, 24};
    QPoint m_current;
    std::optional<QPoint> m_anchor; ///< The other corner of a block that is being marked.
};

} // namespace tw
