#pragma once

#include "ui/level/document/level_document.h"
#include "ui/panels/text_source.h"

#include <QPointer>
#include <QTimer>

namespace tw {

class LiveTextView;

/// A level's live JSON, and the link between its text and the cells and objects.
class JsonLink : public QObject, public TextSource {
    Q_OBJECT

public:
    explicit JsonLink(LevelDocument &document);

    void attach(LiveTextView &view);
    /// Marks a cell's value and objects, and scrolls to the value; a pointer that rests there goes on to the object.
    void markCell(QPoint cell);

    [[nodiscard]] qsizetype lineCount() const override { return text() != nullptr ? text()->lineCount() : 0; }
    [[nodiscard]] QString slice(qsizetype line, qsizetype column, qsizetype count) const override;
    [[nodiscard]] qsizetype longestLine() const override { return text() != nullptr ? text()->longestLine() : 0; }

signals:
    void subjectClicked(const tw::TextSubject &subject);

private:
    [[nodiscard]] LevelText *text() const { return m_document.analysis().text(); }
    [[nodiscard]] bool isCurrent() const;
    void updateMarks();

    LevelDocument &m_document;
    QPointer<LiveTextView> m_view;
    std::optional<QPoint> m_marked;
    QTimer m_rest;
    bool m_clicking = false;
};

} // namespace tw
