#pragma once

#include <QLabel>

class QTextDocument;

namespace tw {

/// A wrapping label that never reads its text as HTML.
QLabel *plainLabel(const QString &text, QWidget *parent = nullptr);
/// The same in the muted colour, for hints and empty states.
QLabel *hintLabel(const QString &text, QWidget *parent = nullptr);

/// Users' text made safe for a tooltip, which Qt would otherwise read as HTML.
QString plainToolTip(const QString &text);
/// Users' text made safe for a menu, tab or button, where & marks a mnemonic.
QString plainCaption(QString text);
/// A diagnostic's cause, which starts in lower case, as the start of a sentence.
QString capitalized(QString text);
/// With LF line ends. toPlainText() would turn a no-break space into a plain one.
QString exactText(const QTextDocument &document);

/// One line of plain text that shortens itself to the room it gets, and costs no layout pass to change.
class ElidedLabel : public QWidget {
public:
    using QWidget::QWidget;

    void setText(const QString &text);
    [[nodiscard]] QString text() const { return m_text; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    QString m_text;
};

} // namespace tw
