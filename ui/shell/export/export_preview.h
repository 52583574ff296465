#pragma once

#include "ui/document/document.h"
#include "ui/document/latest_job.h"
#include "ui/shell/export/export_choice.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace tw {

/// Runs an export into memory, and shows the files that it would write and what it would warn of.
class ExportPreview : public QWidget {
public:
    /// The start of a text, or a small picture.
    struct File {
        QString name;
        qint64 bytes = 0;
        QString text;
        QImage picture;
        QSize pictureSize;
        int pages = 0; ///< Of a PDF, whose picture is the first.
    };

    explicit ExportPreview(Document &document);

    void setChoice(const ExportChoice &choice);

private:
    void start();
    void showResult(std::vector<File> files, const Diagnostics &diagnostics);
    void showFile();

    Document &m_document;
    ExportChoice m_choice;
    std::vector<File> m_files;
    QComboBox *m_list;
    QStackedWidget *m_pages;
    QPlainTextEdit *m_text;
    QLabel *m_picture;
    QPlainTextEdit *m_problems;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace tw
