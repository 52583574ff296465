#pragma once

#include <QWidget>

namespace tw {

class RulesSession;

/// The chosen rule's pattern. A click steps a place through the word being placed, its opposite and `?`.
class PatternGrid : public QWidget {
public:
    explicit PatternGrid(RulesSession &session);

    /// In reading order. There must be a chosen rule.
    [[nodiscard]] QRect boxOf(int place) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool event(QEvent *event) override;

private:
    [[nodiscard]] QRect square() const;
    /// -1 where there is none.
    [[nodiscard]] int placeAt(QPoint position) const;
    [[nodiscard]] int currentPlace() const;
    void step(int place, bool backwards);

    RulesSession &m_session;
    QPoint m_current; ///< The keyboard's place, from the centre.
};

} // namespace tw
