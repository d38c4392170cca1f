# Joins the shards of sweep.yaml. Apply it once that Job is complete.
apiVersion: batch/v1
kind: Job
metadata:
  name: instinct-report
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 65532, runAsGroup: 65532, fsGroup: 65532}
      containers:
        - name: report
          image: registry.example/instinct:1
          args: [report, /sweeps/boss-health]
          volumeMounts:
            - {name: sweeps, mountPath: /sweeps}
      volumes:
        - name: sweeps
          persistentVolumeClaim: {claimName: instinct-sweeps}
