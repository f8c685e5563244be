<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-passlens-workspace">
    <comment>PassLens workspace</comment>
    <sub-class-of type="application/json"/>
    <icon name="passlens"/>
    <glob pattern="*.passlens"/>
  </mime-type>
  <mime-type type="application/x-cann-om">
    <comment>CANN offline model</comment>
    <magic><match type="string" offset="0" value="IMOD"/></magic>
    <glob pattern="*.om"/>
  </mime-type>
  <mime-type type="application/x-cann-air">
    <comment>CANN intermediate model</comment>
    <glob pattern="*.air" weight="40"/>
  </mime-type>
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="text/x-ge-dump">
    <comment>Graph Engine dump</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="ge_proto_*.txt" weight="60"/>
    <glob pattern="ge_onnx_*.pbtxt" weight="60"/>
  </mime-type>
</mime-info>
