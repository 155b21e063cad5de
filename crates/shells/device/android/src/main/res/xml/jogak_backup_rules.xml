<?xml version="1.0" encoding="utf-8"?>
<!-- A transfer straight to a new device has no rule here, so it takes everything. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" path="." />
        <exclude domain="database" path="." />
        <exclude domain="external" path="." />
        <exclude domain="file" path="." />
        <exclude domain="sharedpref" path="." />
    </cloud-backup>
</data-extraction-rules>
