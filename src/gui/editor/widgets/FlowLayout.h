#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace kiln {

/// Sets its items side by side at their own sizes, and starts a new line when one is full.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent) : QLayout(parent) { setContentsMargins(0, 0, 0, 0); }

    void addItem(QLayoutItem* item) override { m_items.emplace_back(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect& area) override;

private:
    std::vector<QRect> placesWithin(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

} // namespace kiln
