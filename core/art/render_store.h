#pragma once

#include <QImage>

#include <mutex>

namespace tw {

/// Small renderings in a folder, so that a world of Tile Files need not be rendered again each time that it is opened.
/// Safe on any thread. Whatever fails here only costs the time to render.
class RenderStore {
public:
    static constexpr qint64 defaultCap = qint64{128} << 20;

    explicit RenderStore(QString folder, qint64 capBytes = defaultCap) : m_folder(std::move(folder)), m_cap(capBytes) {}

    /// Null if it is not there.
    [[nodiscard]] QImage find(quint64 identity, QSize size) const;
    /// Past the cap, the oldest go.
    void keep(quint64 identity, const QImage &picture);

private:
    [[nodiscard]] QString pathOf(quint64 identity, QSize size) const;
    void trim();

    QString m_folder;
    qint64 m_cap;
    std::mutex m_mutex;
    qint64 m_room = 0; ///< What may be written before the folder is measured again.
};

} // namespace tw
