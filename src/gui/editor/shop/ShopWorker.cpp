#include "gui/editor/shop/ShopWorker.h"

#include "gui/editor/QtText.h"

namespace kiln {

void ShopWorker::cancel()
{
    *std::exchange(m_isCancelled, std::make_shared<std::atomic<bool>>()) = true;
}

shop::Job ShopWorker::makeJob()
{
    shop::Job job;
    job.isCancelled = [isCancelled = m_isCancelled] { return isCancelled->load(); };
    job.tell = [this, last = std::pair<std::string, int>()](const std::string& step, double share) mutable {
        const std::pair now(step, share < 0 ? -1 : static_cast<int>(share * 100));
        if (std::exchange(last, now) != now)
            emit progressed(toQt(step), now.second);
    };
    return job;
}

} // namespace kiln
