#include "ui/level/panels/json_link.h"

#include "ui/panels/live_text_view.h"

#include <QGuiApplication>

namespace tw {

JsonLink::JsonLink(LevelDocument &document) : m_document(document)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(700);
}

void JsonLink::attach(LiveTextView &view)
{
    m_view = &view;
    view.refresh();
    const auto refresh = [this] {
        m_view->refresh();
        updateMarks();
    };
    connect(&m_document, &Document::changed, &view, refresh);
    connect(&m_document.analysis(), &LevelAnalysis::caughtUp, &view, refresh);
    connect(&view, &LiveTextView::clicked, this, [this](TextPlace place) {
        if (text() == nullptr)
            return;
        if (const std::optional<QRect> cells = text()->cellsAt(place.line, place.column)) {
            m_rest.stop();
            m_marked = cells->topLeft();
            updateMarks();
            emit cellsClicked(*cells);
        }
    });
    connect(&m_rest, &QTimer::timeout, &view, [this] {
        const bool busy = QGuiApplication::mouseButtons() != Qt::NoButton || m_view->underMouse();
        if (!m_view->marks().empty() && !busy)
            m_view->reveal(m_view->marks().back());
    });
}

void JsonLink::markCell(QPoint cell)
{
    if (std::exchange(m_marked, cell) == cell)
        return;
    updateMarks();
    if (m_view->marks().empty())
        return;
    // With a few neighbours, so that the value never sits at the very edge.
    constexpr qsizetype context = 6;
    const TextSpan value = m_view->marks().front();
    m_view->reveal({value.line, std::max<qsizetype>(value.column - context, 0), value.length + 2 * context});
    m_rest.start();
}

void JsonLink::updateMarks()
{
    std::vector<TextSpan> marks;
    if (m_marked && m_document.analysis().revision() == m_document.revision() && m_document.cellGrid().contains(*m_marked)) {
        for (const TextStretch &stretch : text()->stretchesOf(*m_marked))
            marks.push_back({stretch.line, stretch.column, stretch.length});
    }
    m_view->setMarks(marks);
}

QString JsonLink::slice(qsizetype line, qsizetype column, qsizetype count) const
{
    const std::string_view whole = text()->line(line);
    return QLatin1String(QByteArrayView(whole)).mid(column, count);
}

} // namespace tw
