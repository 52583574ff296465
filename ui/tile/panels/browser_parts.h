#pragma once

#include <QSplitter>
#include <QStringList>

class QLineEdit;

namespace tw {

/// Folders and their thumbnails: side by side where there is room, and otherwise one above the other.
class BrowserSplit : public QSplitter {
public:
    BrowserSplit(QWidget *folders, QWidget *thumbnails);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    bool m_isSized = false;
};

QLineEdit *makeSearchField(const QString &objectName, const QString &hint);

/// Adds actions to the views' context menus, after a line.
void addContextSection(const QList<QWidget *> &views, const QList<QAction *> &section);

/// What was typed into a search field. Every word must occur, in any order and letter case.
class SearchWords {
public:
    explicit SearchWords(const QLineEdit &field);

    [[nodiscard]] bool isEmpty() const { return m_words.isEmpty(); }
    [[nodiscard]] bool areIn(QStringView text) const;

private:
    QStringList m_words;
};

} // namespace tw
