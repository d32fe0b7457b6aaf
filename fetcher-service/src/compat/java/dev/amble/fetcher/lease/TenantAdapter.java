package dev.amble.fetcher.lease;

/** Lets a {@link LeaseKeeper} call a listener that was written against the release. */
@SuppressWarnings("deprecation")
record TenantAdapter(Tenant tenant) implements LeaseListener {
    @Override
    public void hold(Lease lease) {
        tenant.hold(lease);
    }

    @Override
    public boolean busy(int partition) {
        return tenant.busy(partition);
    }

    @Override
    public void vacate(int partition) {
        tenant.vacate(partition);
    }
}
