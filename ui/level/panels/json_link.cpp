#include "ui/level/panels/json_link.h"

#include "ui/panels/live_text_view.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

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
        const std::optional<TextSubject> subject =
            isCurrent() ? text()->subjectAt(place.line, place.column) : std::nullopt;
        if (!subject)
            return;
        const QScopedValueRollback clicking(m_clicking, true);
        m_rest.stop();
        emit subjectClicked(*subject);
        m_marked = subject->object ? std::nullopt : std::optional(subject->cells.topLeft());
        updateMarks();
    });
    connect(&m_document, &LevelDocument::activeLayerChanged, &view, [this] {
        m_marked.reset();
        updateMarks();
    });
    connect(&m_document, &LevelDocument::objectSelectionChanged, &view, [this] {
        m_marked.reset();
        updateMarks();
        if (!m_clicking && !m_view->marks().empty())
            m_view->reveal(m_view->marks().front());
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

bool JsonLink::isCurrent() const
{
    return text() != nullptr && m_document.analysis().revision() == m_document.revision();
}

void JsonLink::updateMarks()
{
    constexpr size_t mostMarkedObjects = 20;
    std::vector<TextSpan> marks;
    const auto mark = [&marks](const std::vector<TextStretch> &stretches) {
        for (const TextStretch &stretch : stretches)
            marks.push_back({stretch.line, stretch.column, stretch.length});
    };
    const std::vector<ObjectId> &objects = m_document.selectedObjects();
    if (isCurrent() && m_marked && m_document.cellGrid().contains(*m_marked)) {
        mark(text()->stretchesOf(m_document.cellLayer(), *m_marked));
    } else if (isCurrent()) {
        for (size_t index = 0; index < std::min(objects.size(), mostMarkedObjects); ++index)
            mark(text()->stretchesOfObject(objects[index]));
    }
    m_view->setMarks(marks);
}

QString JsonLink::slice(qsizetype line, qsizetype column, qsizetype count) const
{
    const std::string_view whole = text()->line(line);
    return QLatin1String(QByteArrayView(whole)).mid(column, count);
}

} // namespace tw
