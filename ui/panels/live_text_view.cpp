#include "ui/panels/live_text_view.h"

#include "core/base/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace tw {
namespace {

// Characters read to the left of the view, so that a token cut by its edge keeps its colour.
constexpr qsizetype highlightContext = 96;

int scrollSteps(qsizetype count)
{
    return static_cast<int>(std::clamp<qsizetype>(count, 0, std::numeric_limits<int>::max()));
}

bool isTextCommand(const QKeyEvent &key)
{
    return key.matches(QKeySequence::Copy) || key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Find);
}

} // namespace

LiveTextView::LiveTextView(const TextSource &source, Syntax syntax, QWidget *parent)
    : QAbstractScrollArea(parent), m_source(source), m_syntax(syntax), m_glyphs(codeFont())
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setCursor(Qt::IBeamCursor);
}

void LiveTextView::refresh()
{
    const QSize cells = visibleCells();
    verticalScrollBar()->setRange(0, scrollSteps(m_source.lineCount() - cells.height()));
    verticalScrollBar()->setPageStep(cells.height());
    horizontalScrollBar()->setRange(0, scrollSteps(m_source.longestLine() + 1 - cells.width()));
    horizontalScrollBar()->setPageStep(cells.width());
    horizontalScrollBar()->setSingleStep(4);
    viewport()->update();
}

void LiveTextView::setMarks(const std::vector<TextSpan> &marks)
{
    if (marks != m_marks) {
        m_marks = marks;
        viewport()->update();
    }
}

void LiveTextView::reveal(const TextSpan &span)
{
    refresh();
    const auto bringIn = [](QScrollBar &bar, qsizetype first, qsizetype count) {
        count = std::clamp<qsizetype>(count, 1, std::max(bar.pageStep(), 1));
        if (first >= bar.value() && first + count <= bar.value() + bar.pageStep())
            return;
        const int wanted = scrollSteps(first - (bar.pageStep() - count) / 2);
        bar.setValue(wanted);
    };
    bringIn(*verticalScrollBar(), span.line, 1);
    // The source's width may be an underestimate.
    QScrollBar &across = *horizontalScrollBar();
    across.setMaximum(std::max(across.maximum(), scrollSteps(span.column + span.length - across.pageStep())));
    if (span.length >= 0)
        bringIn(across, span.column, span.length);
}

void LiveTextView::selectAll()
{
    const qsizetype last = std::max<qsizetype>(m_source.lineCount() - 1, 0);
    m_anchor = {};
    m_cursor = {last, m_source.lineCount() > 0 ? m_source.wholeLine(last).size() : 0};
    viewport()->update();
}

QString LiveTextView::textBetween(TextPlace from, TextPlace to) const
{
    QString text;
    for (qsizetype line = from.line; line <= to.line && line < m_source.lineCount(); ++line) {
        const qsizetype start = line == from.line ? from.column : 0;
        text += line == to.line ? m_source.slice(line, start, to.column - start)
                                : m_source.wholeLine(line).mid(start) + '\n';
    }
    return text;
}

QString LiveTextView::selectedText() const
{
    return textBetween(std::min(m_anchor, m_cursor), std::max(m_anchor, m_cursor));
}

QString LiveTextView::text() const
{
    return textBetween({}, {m_source.lineCount() - 1, std::numeric_limits<int>::max()});
}

void LiveTextView::copy() const
{
    QGuiApplication::clipboard()->setText(m_anchor == m_cursor ? text() : selectedText());
}

bool LiveTextView::find(const QString &needle, bool backwards, bool stay)
{
    const qsizetype lines = m_source.lineCount();
    const TextPlace start = std::min(m_anchor, m_cursor);
    for (qsizetype step = 0; step <= lines && lines > 0 && !needle.isEmpty(); ++step) {
        const qsizetype line = (start.line + (backwards ? lines - step : step)) % lines;
        const QString content = m_source.wholeLine(line);
        qsizetype column = -1;
        if (!backwards)
            column = content.indexOf(needle, step > 0 ? 0 : start.column + (stay ? 0 : 1), Qt::CaseInsensitive);
        else if (step > 0 || start.column > 0)
            column = content.lastIndexOf(needle, step > 0 ? -1 : std::min(start.column, content.size()) - 1,
                                         Qt::CaseInsensitive);
        if (column >= 0) {
            m_anchor = {line, column};
            m_cursor = {line, column + needle.size()};
            reveal({line, column, needle.size()});
            return true;
        }
    }
    return false;
}

double LiveTextView::gutterWidth() const
{
    // Tile File messages name lines; JSON's are grid rows, which numbers beside them would only confuse.
    const qsizetype digits = m_syntax == Syntax::KeyValue ? QString::number(m_source.lineCount()).size() + 1 : 0;
    return 4 + static_cast<double>(digits) * m_glyphs.advance();
}

QSize LiveTextView::visibleCells() const
{
    return {std::max(1, static_cast<int>((viewport()->width() - gutterWidth()) / m_glyphs.advance())),
            std::max(1, viewport()->height() / m_glyphs.lineHeight())};
}

QRectF LiveTextView::rectOf(const TextSpan &span) const
{
    const double left =
        gutterWidth() + static_cast<double>(span.column - horizontalScrollBar()->value()) * m_glyphs.advance();
    const auto top = static_cast<double>((span.line - verticalScrollBar()->value()) * m_glyphs.lineHeight());
    const double width =
        span.length < 0 ? viewport()->width() - left : static_cast<double>(span.length) * m_glyphs.advance();
    return {left, top, std::max(width, 0.0), static_cast<double>(m_glyphs.lineHeight())};
}

QPoint LiveTextView::pointOf(TextPlace place) const
{
    return rectOf({place.line, place.column, 1}).center().toPoint();
}

TextPlace LiveTextView::placeAt(QPointF point, double rounding) const
{
    const qsizetype line = verticalScrollBar()->value() + qFloor(point.y() / m_glyphs.lineHeight());
    const qsizetype column =
        horizontalScrollBar()->value() + qFloor((point.x() - gutterWidth()) / m_glyphs.advance() + rounding);
    return {std::max<qsizetype>(std::min(line, m_source.lineCount() - 1), 0), std::max<qsizetype>(column, 0)};
}

void LiveTextView::paintHighlights(QPainter &painter) const
{
    const QRectF textArea = QRectF(viewport()->rect()).adjusted(gutterWidth() - 1, 0, 0, 0);
    QColor tint = warningColor(palette());
    painter.setPen(tint);
    tint.setAlpha(60);
    painter.setBrush(tint);
    for (const TextSpan &mark : m_marks) {
        if (const QRectF box = rectOf(mark) & textArea; !box.isEmpty())
            painter.drawRect(box.adjusted(-1, 0, 0, -1));
    }
    QColor selection = palette().color(QPalette::Highlight);
    selection.setAlpha(90);
    const auto [from, to] = std::minmax(m_anchor, m_cursor);
    const qsizetype top = verticalScrollBar()->value();
    for (qsizetype line = std::max(from.line, top); line <= std::min(to.line, top + visibleCells().height()); ++line) {
        const qsizetype start = line == from.line ? from.column : 0;
        painter.fillRect(rectOf({line, start, line == to.line ? to.column - start : -1}) & textArea, selection);
    }
}

void LiveTextView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    paintHighlights(painter);
    const qsizetype left = horizontalScrollBar()->value();
    const qsizetype context = std::min(left, highlightContext);
    const qsizetype top = verticalScrollBar()->value();
    const QSize cells = visibleCells();
    for (qsizetype line = top; line <= top + cells.height() && line < m_source.lineCount(); ++line) {
        const QPointF corner = rectOf({line, left, 1}).topLeft();
        const QString piece = m_source.slice(line, left - context, context + cells.width() + 24);
        if (piece.size() > context) {
            const std::vector<TextRole> roles = highlight(piece, m_syntax, left == context);
            m_glyphs.add(corner, QStringView(piece).mid(context, cells.width() + 1), std::span(roles).subspan(context));
        }
        if (m_syntax == Syntax::KeyValue) {
            const QString number = QString::number(line + 1);
            m_glyphs.add(corner - QPointF(static_cast<double>(number.size() + 1) * m_glyphs.advance(), 0), number,
                         std::vector(number.size(), TextRole::Comment));
        }
    }
    m_glyphs.flush(painter, palette());
}

bool LiveTextView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && isTextCommand(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void LiveTextView::resizeEvent(QResizeEvent * /*event*/)
{
    refresh();
}

void LiveTextView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_cursor = placeAt(event->position(), 0.5);
    viewport()->update();
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_anchor = m_cursor;
        emit clicked(placeAt(event->position(), 0));
    }
}

void LiveTextView::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_cursor = placeAt(event->position(), 0.5);
    if (!viewport()->rect().contains(event->pos()))
        reveal({m_cursor.line, m_cursor.column, 0});
    viewport()->update();
}

void LiveTextView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else if (event->matches(QKeySequence::Find))
        emit findRequested();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void LiveTextView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addAction(Tr::tr("&Copy"), QKeySequence::Copy, this, &LiveTextView::copy);
    menu.addAction(Tr::tr("Select &All"), QKeySequence::SelectAll, this, &LiveTextView::selectAll);
    menu.addAction(Tr::tr("&Find in Text…"), QKeySequence::Find, this, &LiveTextView::findRequested);
    menu.exec(event->globalPos());
}

} // namespace tw
