#pragma once

#include "ui/document/jobs.h"

#include <QImage>
#include <QListView>

class QMimeData;

namespace tw {

struct Thumbnail {
    QString key; ///< Under which its picture is cached.
    QString label;
    QString tip;
    /// Runs on another thread, and gives a picture no larger than the box, or a null one for a failure.
    std::function<QImage(QSize box)> render;
};

/// A grid of pictures that are made in the background, and only once they scroll into sight.
class ThumbnailView : public QListView {
public:
    ThumbnailView(Jobs &jobs, QSize pictureSize);

    /// Keeps the selection and the scroll position if the keys are the same.
    void setThumbnails(std::vector<Thumbnail> thumbnails);
    /// After files changed: keeps the scroll position and what is left of the selection, and makes the pictures again.
    void updateThumbnails(std::vector<Thumbnail> others);
    [[nodiscard]] const std::vector<Thumbnail> &thumbnails() const;
    /// Makes the pictures again; the old ones show until then.
    void redraw();
    void setEmptyText(const QString &text);
    /// In the order shown.
    [[nodiscard]] std::vector<int> selectedRows() const;

    /// Set it to let rows be dragged out.
    std::function<QMimeData *(int row)> dragData;

protected:
    void startDrag(Qt::DropActions actions) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;

    void fitCells();

    Model *m_model;
    QString m_emptyText;
};

} // namespace tw
