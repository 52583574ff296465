#pragma once

#include "ui/panels/glyph_grid.h"
#include "ui/panels/syntax.h"
#include "ui/panels/text_source.h"

#include <QAbstractScrollArea>

namespace tw {

/// Read-only, highlighted text of any size: it asks its source only for what is visible.
class LiveTextView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The source must outlive the view.
    LiveTextView(const TextSource &source, Syntax syntax, QWidget *parent = nullptr);

    /// Call when the source's text has changed.
    void refresh();
    /// Highlights what belongs to the thing under the pointer or selected on the canvas.
    void setMarks(const std::vector<TextSpan> &marks);
    [[nodiscard]] const std::vector<TextSpan> &marks() const { return m_marks; }
    /// Scrolls only if the span is out of sight.
    void reveal(const TextSpan &span);

    void selectAll();
    [[nodiscard]] QString selectedText() const;
    /// All of it, with LF line ends.
    [[nodiscard]] QString text() const;
    /// Selects the next or previous match, ignoring case and wrapping around. With `stay`, the current one may be it.
    bool find(const QString &needle, bool backwards, bool stay = false);

    /// The centre of a character, in the viewport.
    [[nodiscard]] QPoint pointOf(TextPlace place) const;

signals:
    void clicked(tw::TextPlace place);
    void findRequested();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    [[nodiscard]] double gutterWidth() const;
    [[nodiscard]] QSize visibleCells() const;
    [[nodiscard]] QRectF rectOf(const TextSpan &span) const;
    /// `rounding` is 0 for the character under the point, and 0.5 for the nearest gap between two.
    [[nodiscard]] TextPlace placeAt(QPointF point, double rounding) const;
    [[nodiscard]] QString textBetween(TextPlace from, TextPlace to) const;
    void paintHighlights(QPainter &painter) const;
    void copy() const;

    const TextSource &m_source;
    Syntax m_syntax;
    GlyphGrid m_glyphs;
    std::vector<TextSpan> m_marks;
    TextPlace m_anchor;
    TextPlace m_cursor;
};

} // namespace tw
