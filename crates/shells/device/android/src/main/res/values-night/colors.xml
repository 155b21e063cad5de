<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The same as in src-ui/base.css. -->
    <color name="jogak_paper">#1b1a20</color>
</resources>
